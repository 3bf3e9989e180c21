package carom;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Finds what could let a changed copy reach beyond its input and output. It guards against accidents, and is no sandbox. */
final class Safety extends TreePathScanner<Void, Void> {
    /** Of the platform's classes, those that only compute. */
    private static final Pattern HARMLESS = Pattern.compile(String.join("|",
            "java\\.util\\.((function|stream|regex)\\.)?(?!Timer|ServiceLoader)[A-Z].*",
            "java\\.(math|text|time)\\..*|java\\.awt\\.Point|java\\.nio\\.charset\\..*",
            "java\\.lang\\.(?!Runtime$|Process|Thread|Class$|ClassLoader|Module)[A-Z].*",
            "java\\.io\\.(Buffered|Data|String|Print)?(Reader|Writer|InputStream|OutputStream)",
            "java\\.io\\.(InputStreamReader|OutputStreamWriter|PrintStream|StreamTokenizer|\\w*Exception|Serializable)"));
    private static final Pattern IN_SYSTEM = Pattern.compile(
            "System|in|out|err|exit|arraycopy|lineSeparator|currentTimeMillis|nanoTime");
    /** These constructors take the name of a file to write. */
    private static final Pattern WRITES = Pattern.compile("(PrintWriter|PrintStream|Formatter)\\(java\\.lang\\.String.*");

    static final class Reach {
        final long line;
        final String name;

        Reach(long line, String name) {
            this.line = line;
            this.name = name;
        }
    }

    private final Parsed parsed;
    private Reach first;

    private Safety(Parsed parsed) {
        this.parsed = parsed;
    }

    /** Null if there is none. */
    static Reach firstReach(Parsed parsed) {
        Safety safety = new Safety(parsed);
        safety.scan(parsed.unit, null);
        return safety.first;
    }

    @Override
    public Void scan(Tree tree, Void nothing) {
        if (tree == null || tree instanceof ImportTree || first != null) {
            return null;
        }
        Element used = getCurrentPath() == null ? null : parsed.trees.getElement(new TreePath(getCurrentPath(), tree));
        String name = used == null ? null : nameIfItReaches(used);
        if (name != null) {
            first = new Reach(parsed.unit.getLineMap().getLineNumber(parsed.start(tree)), name);
        }
        return super.scan(tree, nothing);
    }

    private String nameIfItReaches(Element used) {
        Element owner = used instanceof TypeElement ? used : used.getEnclosingElement();
        if (!(owner instanceof TypeElement) || !owner.toString().matches("(javax?|jdk|sun|com\\.sun)\\..*")) {
            return null;
        }
        if (owner.toString().equals("java.lang.System")) {
            return IN_SYSTEM.matcher(used.getSimpleName()).matches() ? null : "System." + used.getSimpleName();
        }
        boolean writes = used.getKind() == ElementKind.CONSTRUCTOR && WRITES.matcher(used.toString()).matches();
        return writes || !HARMLESS.matcher(owner.toString()).matches() ? owner.getSimpleName().toString() : null;
    }
}
