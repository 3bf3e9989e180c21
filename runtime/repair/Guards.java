package carom;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;

/** The changes that make a program call {@link Guard} in each loop and method, and in place of {@code System.exit}. */
final class Guards extends TreeScanner<Void, Void> {
    private final List<Change> changes = new ArrayList<>();
    private final Parsed parsed;

    private Guards(Parsed parsed) {
        this.parsed = parsed;
    }

    static List<Change> of(Parsed parsed) {
        Guards guards = new Guards(parsed);
        guards.scan(parsed.unit, null);
        return guards.changes;
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        Tree body = repeated(tree);
        if (body != null) {
            changes.add(new Change(parsed.start(body), parsed.start(body), "{ carom.Guard.step(); "));
            changes.add(new Change(parsed.end(body), parsed.end(body), "}"));
        }
        if (tree instanceof MemberSelectTree && tree.toString().endsWith("System.exit")) {
            changes.add(new Change(parsed.start(tree), parsed.end(tree), "carom.Guard.exit"));
        }
        return super.scan(tree, nothing);
    }

    /** The body of a loop or a method. A constructor has no return type, and its first statement must stay first. */
    private static Tree repeated(Tree tree) {
        if (tree instanceof MethodTree) {
            return ((MethodTree) tree).getReturnType() == null ? null : ((MethodTree) tree).getBody();
        } else if (tree instanceof ForLoopTree) {
            return ((ForLoopTree) tree).getStatement();
        } else if (tree instanceof EnhancedForLoopTree) {
            return ((EnhancedForLoopTree) tree).getStatement();
        } else if (tree instanceof WhileLoopTree) {
            return ((WhileLoopTree) tree).getStatement();
        }
        return tree instanceof DoWhileLoopTree ? ((DoWhileLoopTree) tree).getStatement() : null;
    }
}
