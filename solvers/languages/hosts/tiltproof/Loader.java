package tiltproof;

import java.io.*;
import java.nio.ByteBuffer;
import java.util.*;

/** Loads a solution's classes anew, changed to use the host's stand-ins for what belongs to the whole JVM. */
final class Loader extends ClassLoader {
    private static final int TEXT = 1, CLASS = 7, FIELD = 9, METHOD = 10;
    private static final List<String> REPLACED = Arrays.asList("java/lang/System.exit",
            "java/io/FileDescriptor.in", "java/io/FileDescriptor.out", "java/io/FileDescriptor.err");
    private static final Map<String, byte[]> classes = new Hashtable<>();

    Loader() {
        super(ClassLoader.getSystemClassLoader().getParent());
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        // Kotlin's library is shared as Java's is, since loading it takes far longer than a board does.
        if (name.startsWith("kotlin.") || name.startsWith("tiltproof.Host")) return Class.forName(name);
        try {
            if (!classes.containsKey(name)) classes.put(name, withStandIns(classFile(name)));
        } catch (IOException error) {
            throw new ClassNotFoundException(name, error);
        }
        return defineClass(name, classes.get(name), 0, classes.get(name).length);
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

    /** Copies the constant pool with Host added at its end, and makes the replaced members name that class. */
    private static byte[] withStandIns(byte[] file) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(file);
        int[] at = offsets(bytes);
        int count = at.length - 1;
        ByteArrayOutputStream changed = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(changed);
        out.write(file, 0, 8);
        out.writeShort(count + 2);
        for (int index = 1; index < count; index++) {
            int entry = at[index], size = at[index + 1] - entry, tag = size > 0 ? file[entry] : 0;
            if (tag == TEXT) {
                String text = textAt(bytes, entry).replace("Ljava/lang/Runtime;", "Ltiltproof/HostedRuntime;");
                out.writeByte(TEXT);
                out.writeUTF(text.equals("java/lang/Runtime") ? "tiltproof/HostedRuntime" : text);
            } else if ((tag == FIELD || tag == METHOD)
                    && REPLACED.contains(nameAt(bytes, at, entry + 1) + "." + nameAt(bytes, at, entry + 3))) {
                out.writeByte(tag);
                out.writeShort(count + 1);
                out.write(file, entry + 3, 2);
            } else {
                out.write(file, entry, size);
            }
        }
        out.writeByte(TEXT);
        out.writeUTF("tiltproof/Host");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(file, at[count], file.length - at[count]);
        return changed.toByteArray();
    }

    /** Where each entry of the pool starts, and where the last ends. A long or a double takes two places. */
    private static int[] offsets(ByteBuffer bytes) {
        int count = bytes.getChar(8), end = 10;
        int[] at = new int[count + 1];
        for (int index = 1; index < count; index++) {
            at[index] = end;
            switch (bytes.get(end)) {
                case TEXT: end += 3 + bytes.getChar(end + 1); break;
                case 5: case 6: end += 9; at[++index] = end; break;
                case CLASS: case 8: case 16: case 19: case 20: end += 3; break;
                case 15: end += 4; break;
                default: end += 5;
            }
        }
        at[count] = end;
        return at;
    }

    /** The name in the Class or NameAndType entry whose index stands at this offset. */
    private static String nameAt(ByteBuffer bytes, int[] at, int offset) throws IOException {
        return textAt(bytes, at[bytes.getChar(at[bytes.getChar(offset)] + 1)]);
    }

    private static String textAt(ByteBuffer bytes, int entry) throws IOException {
        return new DataInputStream(new ByteArrayInputStream(bytes.array(), entry + 1, bytes.capacity())).readUTF();
    }
}
