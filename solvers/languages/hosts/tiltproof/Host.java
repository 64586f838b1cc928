package tiltproof;

import java.io.*;
import java.lang.reflect.*;
import java.nio.ByteBuffer;
import java.util.*;

/**
 * Runs a Java or Kotlin solution once for each byte on stdin, in a fresh class loader, and reports on stderr
 * how it ended. The file names and the report are those of worker.py. Usage: tiltproof.Host MAIN_CLASS
 */
public final class Host {
    private static final long STACK = 512L << 20;
    private static final Map<String, byte[]> classes = new HashMap<>();
    private static volatile Integer status;
    private static volatile OutputStream sink;

    private static final class Exit extends Error {}

    /** Takes the place of System.exit. Nothing printed after it counts. */
    public static void exit(int code) throws IOException {
        System.out.flush();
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
        ThreadGroup group = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable error) {
                if (!(error instanceof Exit)) error.printStackTrace();
            }
        };
        while (requests.read() >= 0) {
            status = null;
            sink = new FileOutputStream("../stdout");
            try (InputStream in = new BufferedInputStream(new FileInputStream("input.txt"));
                    PrintStream out = new PrintStream(sink);
                    PrintStream err = new PrintStream(new FileOutputStream("../stderr"))) {
                System.setIn(in);
                System.setOut(out);
                System.setErr(err);
                new Thread(group, () -> runMain(args[0]), "main", STACK).start();
                Thread[] alive = new Thread[1];
                while (group.enumerate(alive) > 0) {
                    alive[0].join(200);
                    // Only a fresh JVM can end threads that a real exit would have ended.
                    if (alive[0].isAlive() && (alive[0].isDaemon() || status != null)) Runtime.getRuntime().halt(1);
                }
            }
            reports.print("\n@done " + (status == null ? 0 : status) + "\n");
            reports.flush();
        }
    }

    private static void runMain(String name) {
        try {
            Method main = new Loader().loadClass(name).getMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (Throwable error) {
            if (status != null) return;
            (error.getCause() == null ? error : error.getCause()).printStackTrace();
            status = 1;
        }
    }

    private static final class Loader extends ClassLoader {
        Loader() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals("tiltproof.Host")) return Host.class;
            // Kotlin's library is shared as Java's is, since loading it takes far longer than a board does.
            if (name.startsWith("kotlin.")) return getSystemClassLoader().loadClass(name);
            try {
                if (!classes.containsKey(name)) classes.put(name, repointExit(classFile(name)));
            } catch (IOException error) {
                throw new ClassNotFoundException(name, error);
            }
            return defineClass(name, classes.get(name), 0, classes.get(name).length);
        }
    }

    private static byte[] classFile(String name) throws IOException {
        try (InputStream in = ClassLoader.getSystemResourceAsStream(name.replace('.', '/') + ".class")) {
            if (in == null) throw new FileNotFoundException(name);
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            byte[] block = new byte[8192];
            for (int size; (size = in.read(block)) > 0; ) bytes.write(block, 0, size);
            return bytes.toByteArray();
        }
    }

    /** Adds this class to a constant pool, and makes the reference to System.exit name it instead. */
    private static byte[] repointExit(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int count = bytes.getChar(8), end = 10;
        int[] at = new int[count];
        for (int index = 1; index < count; index++) {
            at[index] = end;
            switch (file[end]) {
                case 1: end += 3 + bytes.getChar(end + 1); break;
                case 5: case 6: end += 9; index++; break;
                case 7: case 8: case 16: case 19: case 20: end += 3; break;
                case 15: end += 4; break;
                default: end += 5;
            }
        }
        for (int entry : at) {
            if (entry > 0 && file[entry] == 10 && nameAt(bytes, at, entry + 1).equals("java/lang/System")
                    && nameAt(bytes, at, entry + 3).equals("exit")) {
                bytes.putChar(entry + 1, (char) (count + 1));
            }
        }
        bytes.putChar(8, (char) (count + 2));
        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file, 0, end);
        out.writeByte(1);
        out.writeUTF("tiltproof/Host");
        out.writeByte(7);
        out.writeShort(count);
        out.write(file, end, file.length - end);
        return patched.toByteArray();
    }

    /** The name in the Class or NameAndType entry whose index stands at this offset. */
    private static String nameAt(ByteBuffer bytes, int[] at, int offset) throws IOException {
        int text = at[bytes.getChar(at[bytes.getChar(offset)] + 1)];
        return new String(bytes.array(), text + 3, bytes.getChar(text + 1), "UTF-8");
    }
}
