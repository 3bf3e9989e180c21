package carom;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.jar.JarFile;

/** Runs a Java or Kotlin program many times, each with a fresh class loader. mod.rs has the protocol. */
public final class Server {
    private Server() {}

    public static void main(String[] words) throws Exception {
        File home = new File(words[0]).getParentFile();
        File jar = new File(home, "program.jar");
        URL[] classes = {jar.toURI().toURL(), home.toURI().toURL()};
        String entry = words[1].isEmpty() ? mainClass(jar) : words[1];
        InputStream requests = System.in;
        PrintStream replies = System.out;
        replies.println("ready");
        while (requests.read() >= 0) {
            replies.println(run(classes, entry));
        }
    }

    private static String mainClass(File file) throws Exception {
        try (JarFile jar = new JarFile(file)) {
            return jar.getManifest().getMainAttributes().getValue("Main-Class");
        }
    }

    /** Returns the exit status. */
    private static int run(URL[] classes, String entry) throws Exception {
        ClassLoader platform = ClassLoader.getSystemClassLoader().getParent();
        try (URLClassLoader loader = new URLClassLoader(classes, platform);
                InputStream input = new FileInputStream(System.getenv("CAROM_INPUT"));
                OutputStream output = open("CAROM_OUTPUT");
                OutputStream errors = open("CAROM_ERRORS")) {
            System.setIn(new BufferedInputStream(input));
            System.setOut(likeSystemOut(output));
            System.setErr(likeSystemOut(errors));
            int status = 0;
            try {
                Method main = loader.loadClass(entry).getMethod("main", String[].class);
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
    }

    private static OutputStream open(String variable) throws Exception {
        return new FileOutputStream(System.getenv(variable));
    }

    /** As in a JVM of the program's own, bytes that are never flushed are lost. */
    private static PrintStream likeSystemOut(OutputStream file) {
        return new PrintStream(new BufferedOutputStream(file), true);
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
