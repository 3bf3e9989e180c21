import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.type.TypeKind;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Rewrites a source in place, so that its first `+`, `-` or `*` that overflows is reported as a sanitizer would. Every
 * line keeps its number.
 */
public final class CaromChecker extends TreePathScanner<Void, Void> {
    private static final String HELPER = "\nfinal class CaromExact {"
            + " static int of(int a, char sign, int b) { long c = of((long) a, sign, (long) b);"
            + " if (c != (int) c) fail(a, sign, b, \"int\"); return (int) c; }"
            + " static long of(long a, char sign, long b) { try { return sign == '+' ? Math.addExact(a, b)"
            + " : sign == '-' ? Math.subtractExact(a, b) : Math.multiplyExact(a, b); }"
            + " catch (ArithmeticException overflow) { fail(a, sign, b, \"long\"); return 0; } }"
            + " static void fail(long a, char sign, long b, String type) {"
            + " StackTraceElement at = new Throwable().getStackTrace()[2];"
            + " System.err.println(at.getFileName() + ':' + at.getLineNumber() + \": runtime error: signed integer overflow: \""
            + " + a + ' ' + sign + ' ' + b + \" cannot be represented in type '\" + type + \"'\");"
            + " Runtime.getRuntime().halt(1); } }\n";

    /** Puts a text in the place of the characters from `start` up to `end`. */
    private static final class Change {
        final int start;
        final int end;
        final String text;

        Change(int start, int end, String text) {
            this.start = start;
            this.end = end;
            this.text = text;
        }
    }

    private final List<Change> changes = new ArrayList<>();
    private final Trees trees;
    private final CompilationUnitTree unit;
    private final String text;

    private CaromChecker(Trees trees, CompilationUnitTree unit, String text) {
        this.trees = trees;
        this.unit = unit;
        this.text = text;
    }

    public static void main(String[] words) throws Exception {
        Path path = Paths.get(words[0]);
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavacTask task = (JavacTask) compiler.getTask(null, null, null, null, null,
                compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8).getJavaFileObjects(path.toFile()));
        CompilationUnitTree unit = task.parse().iterator().next();
        task.analyze();
        String text = new String(Files.readAllBytes(path), StandardCharsets.UTF_8);
        CaromChecker checker = new CaromChecker(Trees.instance(task), unit, text);
        checker.scan(unit, null);
        Files.write(path, checker.rewritten().getBytes(StandardCharsets.UTF_8));
    }

    /** The sort is stable, so changes at one place stay in the order of the walk. */
    private String rewritten() {
        changes.sort(Comparator.comparingInt(change -> change.start));
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (Change change : changes) {
            result.append(text, done, change.start).append(change.text);
            done = change.end;
        }
        return result + text.substring(done) + HELPER;
    }

    @Override
    public Void visitBinary(BinaryTree tree, Void nothing) {
        char sign = sign(tree);
        // A constant must stay one, for a `case` or a narrowing.
        if (sign == ' ' || !isWhole(tree) || isConstant(tree)) {
            return super.visitBinary(tree, nothing);
        }
        insert(start(tree), "CaromExact.of(");
        wrap(tree.getLeftOperand(), ", '" + sign + "', ", tree.getRightOperand());
        return null;
    }

    @Override
    public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
        char sign = sign(tree);
        ExpressionTree variable = tree.getVariable();
        String name = text.substring(start(variable), end(variable));
        boolean keepsItsType = kind(variable) == TypeKind.LONG || kind(tree.getExpression()) == TypeKind.INT;
        // The variable is about to be evaluated twice.
        boolean isPlain = !name.matches("(?s).*(\\w\\s*\\(|\\+\\+|--|=|\n).*");
        if (sign == ' ' || !isWhole(variable) || !isWhole(tree.getExpression()) || !keepsItsType || !isPlain) {
            return super.visitCompoundAssignment(tree, nothing);
        }
        wrap(variable, " = CaromExact.of(" + name + ", '" + sign + "', ", tree.getExpression());
        return null;
    }

    private void wrap(Tree left, String between, Tree right) {
        scan(left, null);
        String breaks = text.substring(end(left), start(right)).replaceAll("[^\n]", "");
        changes.add(new Change(end(left), start(right), between + breaks));
        scan(right, null);
        insert(end(right), ")");
    }

    private void insert(int place, String inserted) {
        changes.add(new Change(place, place, inserted));
    }

    private static char sign(Tree tree) {
        String name = tree.getKind().name();
        return name.startsWith("PLUS") ? '+' : name.startsWith("MINUS") ? '-' : name.startsWith("MULTIPLY") ? '*' : ' ';
    }

    private TypeKind kind(Tree tree) {
        javax.lang.model.type.TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
        return type == null ? TypeKind.NONE : type.getKind();
    }

    private boolean isWhole(Tree tree) {
        return kind(tree) == TypeKind.INT || kind(tree) == TypeKind.LONG;
    }

    /** Taken to be so if it has only literals and names in capitals. */
    private static boolean isConstant(Tree tree) {
        Boolean varies = tree.accept(new TreeScanner<Boolean, Void>() {
            @Override
            public Boolean visitIdentifier(IdentifierTree name, Void nothing) {
                return !name.getName().toString().matches("[A-Z][A-Z_0-9]+|Integer|Long");
            }

            @Override
            public Boolean visitLiteral(LiteralTree literal, Void nothing) {
                return false;
            }

            @Override
            public Boolean reduce(Boolean one, Boolean other) {
                return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
            }
        }, null);
        return !Boolean.TRUE.equals(varies);
    }

    private int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    private int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }
}
