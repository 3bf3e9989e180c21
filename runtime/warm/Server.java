package carom;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarFile;

/** Runs a Java or Kotlin program many times, each with a fresh class loader. servers.rs has the protocol. */
public final class Server {
    private static final long SLICE_NANOSECONDS = 100_000_000;

    /** Each of the program's class files, once it has been read. */
    private final Map<String, byte[]> classFiles = new HashMap<>();
    private final URLClassLoader files;
    private final String entry;

    private Server(URLClassLoader files, String entry) {
        this.files = files;
        this.entry = entry;
    }

    public static void main(String[] words) throws Exception {
        File home = new File(words[0]).getParentFile();
        File jar = new File(home, "program.jar");
        URL[] places = {jar.toURI().toURL(), home.toURI().toURL()};
        URLClassLoader files = new URLClassLoader(places, ClassLoader.getSystemClassLoader().getParent());
        Server server = new Server(files, words[1].isEmpty() ? mainClass(jar) : words[1]);
        InputStream requests = System.in;
        PrintStream replies = System.out;
        for (replies.println("ready"); requests.read() >= 0; replies.println("ready")) {
            server.runBatch();
        }
    }

    private static String mainClass(File file) throws Exception {
        try (JarFile jar = new JarFile(file)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    private void runBatch() throws Exception {
        byte[] batch = Files.readAllBytes(new File(System.getenv("CAROM_INPUT")).toPath());
        long deadline = System.nanoTime() + SLICE_NANOSECONDS;
        try (FileOutputStream output = open("CAROM_OUTPUT");
                FileOutputStream errors = open("CAROM_ERRORS");
                FileOutputStream ends = open("CAROM_ENDS")) {
            for (int next = 0; next < batch.length && (next == 0 || System.nanoTime() < deadline); ) {
                int length = 0;
                for (; batch[next] != '\n'; next++) {
                    length = 10 * length + batch[next] - '0';
                }
                System.setIn(new ByteArrayInputStream(batch, next + 1, length));
                System.setOut(likeSystemOut(output));
                System.setErr(likeSystemOut(errors));
                next += 1 + length;
                long started = System.nanoTime();
                int status = run();
                long microseconds = (System.nanoTime() - started) / 1000;
                String line = status + " " + microseconds + " " + output.getChannel().size() + " " + errors.getChannel().size();
                ends.write((line + "\n").getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    /** Returns the exit status. */
    private int run() throws Exception {
        int status = 0;
        try {
            Method main = new FreshLoader().loadClass(entry).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            thrown.getCause().printStackTrace();
            status = 1;
        } catch (ExceptionInInitializerError thrown) {
            thrown.printStackTrace();
            status = 1;
        }
        awaitThreads();
        return status;
    }

    /** Defines the program's classes anew, so that their static fields start afresh. */
    private final class FreshLoader extends ClassLoader {
        FreshLoader() {
            super(files.getParent());
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
            // A search of the platform that fails costs more than all the rest.
            if (!classFiles.containsKey(name)) {
                return super.loadClass(name, resolves);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : findClass(name);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!classFiles.containsKey(name)) {
                classFiles.put(name, read(name));
            }
            byte[] bytes = classFiles.get(name);
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    private byte[] read(String name) throws ClassNotFoundException {
        try (InputStream file = files.getResourceAsStream(name.replace('.', '/') + ".class")) {
            if (file == null) {
                throw new ClassNotFoundException(name);
            }
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            for (int next = file.read(); next >= 0; next = file.read()) {
                bytes.write(next);
            }
            return bytes.toByteArray();
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
    }

    private static FileOutputStream open(String variable) throws IOException {
        return new FileOutputStream(System.getenv(variable), true);
    }

    /** As in a JVM of the program's own, bytes that are never flushed are lost. */
    private static PrintStream likeSystemOut(OutputStream file) {
        return new PrintStream(new BufferedOutputStream(file), true) {
            /** The next run needs the file. */
            @Override
            public void close() {
                flush();
            }
        };
    }

    /** A program has not ended while a thread that it started is running. */
    private static void awaitThreads() throws InterruptedException {
        boolean waited = true;
        while (waited) {
            waited = false;
            Thread[] threads = new Thread[Thread.activeCount() + 1];
            int count = Thread.enumerate(threads);
            for (int index = 0; index < count; index++) {
                if (threads[index] != Thread.currentThread() && !threads[index].isDaemon()) {
                    threads[index].join();
                    waited = true;
                }
            }
        }
    }
}
