package tiltproof;

import java.io.FileInputStream;
import java.io.IOException;

/** Tells a Java program of many candidates which one to be. schemata.py gives the format. */
public final class Variant {
    public static final int[] on = new int[TILTPROOF_SLOTS];
    private static final boolean[] seen = new boolean[TILTPROOF_SLOTS];
    private static long steps, limit, report = 64;
    private static boolean covering;

    static {
        try (FileInputStream file = new FileInputStream("../variant")) {
            byte[] bytes = new byte[4096];
            String[] words = new String(bytes, 0, file.read(bytes)).trim().replace('\n', ' ').split(" ");
            limit = Long.parseLong(words[0]);
            covering = words[1].equals("1");
            for (int at = 2; at < words.length; at += 2) on[Integer.parseInt(words[at])] = Integer.parseInt(words[at + 1]);
        } catch (IOException error) {
            System.exit(2);
        }
    }

    public static int at(int slot) {
        if (covering && !seen[slot]) {
            seen[slot] = true;
            System.err.println("\n@site ".concat(Integer.toString(slot)));
        }
        return on[slot];
    }

    public static void discard(Object value) {}

    public static int step(int slot) {
        if (++steps >= report) {
            report += report / 2;
            System.err.println("\n@steps ".concat(Long.toString(report)));
            if (steps > limit) System.exit(3);
        }
        return at(slot);
    }
}
