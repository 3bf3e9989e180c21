package carom;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** A source with its typed tree, and a compiler that stays warm for changed copies of it. */
final class Parsed {
    private static final List<String> OPTIONS = List.of("-proc:none", "-nowarn", "-XDstringConcat=inline");

    /** The user's text, with whatever a function's site puts around it. */
    final String text;
    final CompilationUnitTree unit;
    final Trees trees;

    private final Path path;
    private final int usersStart;
    private final int usersEnd;
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaFileManager files = compiler.getStandardFileManager(null, null, null);

    Parsed(Path path, String usersText) throws IOException {
        this.path = path;
        String copy = Files.readString(path);
        text = copy.contains(usersText) ? copy : usersText;
        usersStart = text.indexOf(usersText);
        usersEnd = usersStart + usersText.length();
        JavacTask task = task(text, files);
        unit = task.parse().iterator().next();
        task.analyze();
        trees = Trees.instance(task);
    }

    int start(Tree tree) {
        return (int) trees.getSourcePositions().getStartPosition(unit, tree);
    }

    /** -1 for what the compiler has added. */
    int end(Tree tree) {
        return (int) trees.getSourcePositions().getEndPosition(unit, tree);
    }

    boolean isUsers(Change change) {
        return usersStart <= change.start && change.start < change.end && change.end <= usersEnd;
    }

    String usersTextWith(Change edit) {
        return text.substring(usersStart, edit.start) + edit.text + text.substring(edit.end, usersEnd);
    }

    /** Each class file by its class's name, or null if the text does not compile. */
    Map<String, byte[]> compile(String source) {
        Map<String, byte[]> classes = new HashMap<>();
        JavaFileManager inMemory = new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(Location place, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(path.toUri(), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        return task(source, inMemory).call() ? classes : null;
    }

    private JavacTask task(String source, JavaFileManager manager) {
        JavaFileObject file = new SimpleJavaFileObject(path.toUri(), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoresErrors) {
                return source;
            }
        };
        return (JavacTask) compiler.getTask(null, manager, unheeded -> { }, OPTIONS, null, List.of(file));
    }
}
