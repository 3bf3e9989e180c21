package carom;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs compiled classes on a text, each time with fresh static fields. */
final class Runner {
    private final Path folder;
    private final String entry;

    Runner(Path copy, String entry) {
        this.folder = copy.getParent();
        this.entry = entry;
    }

    /** What it prints, or null if it crashes or takes more than so many steps. */
    String run(Map<String, byte[]> classes, String input, long steps) {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)));
        System.setOut(new PrintStream(output, true, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        Guard.steps = 0;
        Guard.allowed = steps;
        try {
            Method main = loader(classes).loadClass(entry).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            if (!(thrown.getCause() instanceof Guard.Ended) || ((Guard.Ended) thrown.getCause()).status != 0) {
                return null;
            }
        } catch (ReflectiveOperationException | Error inAStaticField) {
            return null;
        }
        return output.toString(StandardCharsets.UTF_8);
    }

    /** A function's driver is no part of the source, and comes from the folder where that was built. */
    private ClassLoader loader(Map<String, byte[]> classes) {
        return new ClassLoader(Runner.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                try {
                    Path built = folder.resolve(name.replace('.', '/') + ".class");
                    byte[] bytes = classes.containsKey(name) ? classes.get(name) : Files.readAllBytes(built);
                    return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
        };
    }
}
