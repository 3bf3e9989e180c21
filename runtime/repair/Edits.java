package carom;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Every small edit of a source, the most natural first. Some will not compile. */
final class Edits extends TreePathScanner<Void, Void> {
    private enum Kind { COMPARISON, WIDTH, CONSTANT, OPERATOR, OFF_BY_ONE, STATEMENT, NAME }

    /** Each operator, with those that may have been meant. */
    private static final Map<String, String> COMPARISONS =
            Map.of("<", "<= >", "<=", "< >=", ">", ">= <", ">=", "> <=", "==", "!= <= >=", "!=", "== < >");
    private static final Map<String, String> OPERATORS = Map.of(
            "&&", "||", "||", "&&", "+", "- *", "-", "+", "*", "+ /", "/", "% *", "%", "/", "+=", "-= =", "-=", "+=", "=", "+=");
    private static final Map<String, String> METHODS = Map.of(
            "min", "max", "max", "min", "pollFirst", "pollLast", "pollLast", "pollFirst", "addFirst", "addLast",
            "addLast", "addFirst", "floor", "ceil", "ceil", "floor");

    private final Map<Kind, List<Change>> found = new EnumMap<>(Kind.class);
    /** The declarations met so far. */
    private final List<TreePath> variables = new ArrayList<>();
    private final Parsed parsed;

    private Edits(Parsed parsed) {
        this.parsed = parsed;
    }

    static List<Change> of(Parsed parsed) {
        Edits edits = new Edits(parsed);
        edits.scan(parsed.unit, null);
        return edits.found.values().stream().flatMap(List::stream).collect(Collectors.toList());
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        Tree left = tree.getLeftOperand();
        Tree right = tree.getRightOperand();
        swapOperator(left, right);
        boolean isEquality = tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO;
        if (isEquality && kind(left) == TypeKind.DECLARED && kind(right) == TypeKind.DECLARED) {
            String not = tree.getKind() == Tree.Kind.EQUAL_TO ? "" : "!";
            replace(Kind.COMPARISON, tree, not + text(left) + ".equals(" + text(right) + ")");
        }
        if (tree.getKind() == Tree.Kind.MULTIPLY && kind(tree) == TypeKind.INT) {
            replace(Kind.WIDTH, tree, "(long) " + text(tree));
        }
        if (tree.getKind() == Tree.Kind.PLUS || tree.getKind() == Tree.Kind.MINUS) {
            replace(Kind.OFF_BY_ONE, tree, text(left));
        }
        return super.visitBinary(tree, nothing);
    }

    @Override
    public Void visitAssignment(AssignmentTree tree, Void nothing) {
        swapOperator(tree.getVariable(), tree.getExpression());
        return super.visitAssignment(tree, nothing);
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        swapOperator(tree.getVariable(), tree.getExpression());
        return super.visitCompoundAssignment(tree, nothing);
    }

    @Override
    public Void visitVariable(VariableTree tree, Void nothing) {
        Tree start = tree.getInitializer();
        if (start != null && kind(tree) == TypeKind.INT && parent().getKind() != Tree.Kind.FOR_LOOP) {
            replace(Kind.WIDTH, tree.getType(), "long");
            if (start instanceof LiteralTree) {
                replace(Kind.CONSTANT, start, "Integer.MIN_VALUE");
                replace(Kind.CONSTANT, start, "Integer.MAX_VALUE");
            }
        }
        super.visitVariable(tree, nothing);
        variables.add(getCurrentPath());
        return null;
    }

    @Override
    public Void visitLiteral(LiteralTree tree, Void nothing) {
        Object value = tree.getValue();
        if (value instanceof Boolean) {
            replace(Kind.CONSTANT, tree, String.valueOf(!(Boolean) value));
        } else if (value instanceof Integer) {
            replace(Kind.CONSTANT, tree, String.valueOf((Integer) value + 1));
            replace(Kind.CONSTANT, tree, String.valueOf((Integer) value - 1));
        }
        return null;
    }

    @Override
    public Void visitMemberSelect(MemberSelectTree tree, Void nothing) {
        String name = tree.getIdentifier().toString();
        if (METHODS.containsKey(name)) {
            add(Kind.OPERATOR, parsed.end(tree) - name.length(), parsed.end(tree), METHODS.get(name));
        }
        moveByOne(tree);
        return super.visitMemberSelect(tree, nothing);
    }

    @Override
    public Void visitIdentifier(IdentifierTree tree, Void nothing) {
        Element own = parsed.trees.getElement(getCurrentPath());
        if (own instanceof VariableElement) {
            moveByOne(tree);
            for (TreePath declaration : variables) {
                Element other = parsed.trees.getElement(declaration);
                boolean isInScope = parsed.end(tree) <= parsed.end(declaration.getParentPath().getLeaf());
                if (isInScope && other != own && other.asType().toString().equals(own.asType().toString())) {
                    replace(Kind.NAME, tree, other.getSimpleName().toString());
                }
            }
        }
        return null;
    }

    @Override
    public Void visitIf(IfTree tree, Void nothing) {
        if (tree.getElseStatement() == null) {
            dropStatement(tree);
        }
        return super.visitIf(tree, nothing);
    }

    @Override
    public Void visitBreak(BreakTree tree, Void nothing) {
        replace(Kind.STATEMENT, tree, text(tree).replaceFirst("break", "continue"));
        dropStatement(tree);
        return null;
    }

    @Override
    public Void visitContinue(ContinueTree tree, Void nothing) {
        replace(Kind.STATEMENT, tree, text(tree).replaceFirst("continue", "break"));
        dropStatement(tree);
        return null;
    }

    @Override
    public Void visitExpressionStatement(ExpressionStatementTree tree, Void nothing) {
        dropStatement(tree);
        return super.visitExpressionStatement(tree, nothing);
    }

    /** With its lines, if it has them to itself. */
    private void dropStatement(Tree tree) {
        if (parent().getKind() != Tree.Kind.BLOCK || parsed.end(tree) < 0) {
            return;
        }
        int lineStart = parsed.text.lastIndexOf('\n', parsed.start(tree)) + 1;
        int lineEnd = parsed.text.indexOf('\n', parsed.end(tree)) + 1;
        boolean isAlone = lineEnd > 0 && parsed.text.substring(lineStart, lineEnd).strip().equals(text(tree));
        add(Kind.STATEMENT, isAlone ? lineStart : parsed.start(tree), isAlone ? lineEnd : parsed.end(tree), "");
    }

    /** Only where the sum needs no brackets. */
    private void moveByOne(Tree tree) {
        String place = parent().getKind().name();
        if (kind(tree) == TypeKind.INT && place.matches("(LESS|GREATER)_THAN.*|.*EQUAL_TO|ARRAY_ACCESS|NEW_ARRAY|METHOD_INVOCATION|RETURN|VARIABLE")) {
            replace(Kind.OFF_BY_ONE, tree, text(tree) + " + 1");
            replace(Kind.OFF_BY_ONE, tree, text(tree) + " - 1");
        }
    }

    private void swapOperator(Tree left, Tree right) {
        if (parsed.end(left) < 0 || kind(left) == TypeKind.ARRAY || kind(right) == TypeKind.NULL) {
            return;
        }
        String between = parsed.text.substring(parsed.end(left), parsed.start(right));
        String sign = between.strip();
        Kind kind = COMPARISONS.containsKey(sign) ? Kind.COMPARISON : Kind.OPERATOR;
        String others = COMPARISONS.getOrDefault(sign, OPERATORS.get(sign));
        for (String other : others == null ? new String[0] : others.split(" ")) {
            add(kind, parsed.end(left), parsed.start(right), between.replace(sign, other));
        }
    }

    private void replace(Kind kind, Tree tree, String text) {
        add(kind, parsed.start(tree), parsed.end(tree), text);
    }

    private void add(Kind kind, int start, int end, String text) {
        Change change = new Change(start, end, text);
        if (parsed.isUsers(change)) {
            found.computeIfAbsent(kind, unseen -> new ArrayList<>()).add(change);
        }
    }

    private Tree parent() {
        return getCurrentPath().getParentPath().getLeaf();
    }

    private TypeKind kind(Tree tree) {
        TypeMirror type = parsed.trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
        return type == null ? TypeKind.NONE : type.getKind();
    }

    private String text(Tree tree) {
        return parsed.end(tree) < 0 ? "" : parsed.text.substring(parsed.start(tree), parsed.end(tree));
    }
}
