package tiltproof;

import java.io.*;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.ForkJoinWorkerThread;

/**
 * Runs a Java or Kotlin solution once for each byte on stdin, in a fresh class loader, and reports on stderr
 * how it ended. The file names and the report are those of worker.py. Usage: tiltproof.Host MAIN_CLASS
 */
public final class Host {
    private static final long STACK = 512L << 20, MOST_GARBAGE = 64L << 20;
    private static final int MOST_THREADS_LEFT = 100;
    private static volatile Integer status;
    private static volatile OutputStream sink;

    /** These take the place of FileDescriptor's fields. */
    public static FileDescriptor in, out, err;

    private static final class Exit extends Error {}

    /** Takes the place of System.exit. Nothing printed after it counts. */
    public static void exit(int code) throws IOException {
        sink.close();
        if (status == null) status = code;
        throw new Exit();
    }

    /** Takes the place of getResource: any resource is the board, if there is a file of it. */
    public static java.net.URL resource() {
        try {
            return new File("input.txt").exists() ? new File("input.txt").toURI().toURL() : null;
        } catch (IOException error) {
            return null;
        }
    }

    /** Takes the place of getResourceAsStream. */
    public static InputStream resourceStream() {
        try {
            return new FileInputStream("input.txt");
        } catch (IOException error) {
            return null;
        }
    }

    public static void main(String[] args) throws Exception {
        InputStream requests = System.in;
        PrintStream reports = System.err;
        Locale locale = Locale.getDefault();
        Properties properties = System.getProperties();
        Runtime jvm = Runtime.getRuntime();
        reports.print("\n@ready\n");
        for (boolean clean = true; clean && requests.read() >= 0; ) {
            System.setProperties((Properties) properties.clone());
            clean = new Run(args[0]).toItsEnd() && Thread.activeCount() < MOST_THREADS_LEFT;
            if (Locale.getDefault() != locale) Locale.setDefault(locale);
            TimeZone.setDefault(null);
            // What one board leaves would count against the memory of the next.
            if (jvm.totalMemory() - jvm.freeMemory() > MOST_GARBAGE) System.gc();
            reports.print("\n@done " + (status == null ? 0 : status) + "\n");
        }
        jvm.halt(0);
    }

    /** The threads of one board's run. */
    private static final class Run extends ThreadGroup implements Runnable {
        private final String mainClass;

        Run(String mainClass) {
            super("main");
            this.mainClass = mainClass;
        }

        /** False if it leaves a thread that could still do something, which only the JVM's end can stop. */
        boolean toItsEnd() throws IOException, InterruptedException {
            status = null;
            try (FileInputStream board = new FileInputStream("../stdin");
                    FileOutputStream output = new FileOutputStream("../stdout");
                    FileOutputStream errors = new FileOutputStream("../stderr")) {
                sink = output;
                in = board.getFD();
                out = output.getFD();
                err = errors.getFD();
                System.setIn(new BufferedInputStream(board));
                System.setOut(new PrintStream(new BufferedOutputStream(output, 128), true)); // as a JVM's own
                System.setErr(new PrintStream(errors));
                Thread.setDefaultUncaughtExceptionHandler(null);
                new Thread(this, this, "main", STACK).start();
                for (Thread next; status == null && (next = firstThread(false)) != null; ) next.join(5);
            }
            for (int tries = 0; tries < 200; tries++) {
                Thread next = firstThread(true);
                if (next == null) return true;
                next.join(1);
            }
            return false;
        }

        /** One that keeps a JVM alive or, once the run has ended, one that is not asleep for good. */
        private Thread firstThread(boolean ended) {
            Thread[] threads = new Thread[2 * activeCount() + 8];
            int count = enumerate(threads);
            for (Thread thread : Arrays.copyOf(threads, count)) {
                Thread.State state = thread.getState();
                boolean idle = state == Thread.State.WAITING
                        || state == Thread.State.TIMED_WAITING && thread instanceof ForkJoinWorkerThread;
                if (ended ? !idle : !thread.isDaemon()) return thread;
            }
            return null;
        }

        @Override
        public void run() {
            try {
                Method main = Class.forName(mainClass, true, new Loader()).getMethod("main", String[].class);
                main.setAccessible(true);
                main.invoke(null, (Object) new String[0]);
            } catch (Throwable error) {
                if (status != null) return;
                (error.getCause() == null ? error : error.getCause()).printStackTrace();
                status = 1;
            }
        }

        @Override
        public void uncaughtException(Thread thread, Throwable error) {
            if (!(error instanceof Exit)) super.uncaughtException(thread, error);
        }
    }
}
