package tiltproof;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** The runtime of a copy of a Java program. ../runtime.py says what it reads and writes.
 *  Strings are joined without `+`, whose first use is slow, and each run loads this class anew. */
public final class Probe {
    private static final int SIZE = TILTPROOF_SWITCHES, MOST_VALUES = 450, MOST_NESTING = 4, MOST_LINES = 6000;
    public static final long[] on = new long[SIZE];
    private static final int[] passes = new int[SIZE], counted = new int[SIZE];
    private static final boolean[] isLogged = new boolean[SIZE];
    private static final Map<String, Integer> keys = new HashMap<>();
    private static final Set<String> written = new HashSet<>();
    private static final long mostSteps, firstStep, quota, distinct, anchor, window, flipped, flippedPass;
    private static final OutputStream log;
    private static int[] visits = new int[16], visitKeys = new int[16]; // for each recursive call under way
    private static int depth, lines;
    private static long steps, due = 100;

    static {
        try {
            String[] words = new String(Files.readAllBytes(Paths.get("../variant"))).trim().split(" ");
            long[] numbers = new long[words.length];
            for (int at = 0; at < words.length; at++) numbers[at] = Long.parseLong(words[at]);
            for (int at = 9; at < words.length; at += 2) on[(int) numbers[at]] = numbers[at + 1];
            mostSteps = numbers[1];
            firstStep = numbers[2];
            quota = numbers[3];
            distinct = numbers[4];
            anchor = numbers[5];
            window = numbers[6];
            flipped = numbers[7];
            flippedPass = numbers[8];
            log = Files.newOutputStream(Paths.get("../trace-".concat(words[0]))); // Windows can delete it while open
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void discard(Object value) {}

    public static boolean step(int count) {
        if ((steps += count) >= due) {
            due += 100 + due / 3;
            write(new StringBuilder("+ ").append(steps));
            if (steps > mostSteps) System.exit(3);
        }
        return true;
    }

    public static void enter() {
        step(1);
        if (++depth == visits.length) {
            visits = Arrays.copyOf(visits, 2 * depth);
            visitKeys = Arrays.copyOf(visitKeys, 2 * depth);
        }
        visits[depth] = visits[depth - 1];
        visitKeys[depth] = visitKeys[depth - 1];
    }

    public static void leave() {
        depth--;
    }

    public static boolean test(int probe, boolean result) {
        boolean truth = result != (probe == flipped && passes[probe] == flippedPass);
        if (isLogged[probe]) write(new StringBuilder("= ").append(probe).append(truth ? " 1" : " 0"));
        return truth;
    }

    public static boolean at(int probe, Object[] values) {
        int visit = visits[depth], key = visitKeys[depth], pass = ++passes[probe];
        isLogged[probe] = false;
        if (probe == anchor) visits[depth] = pass;
        if (steps < firstStep || lines == MOST_LINES || (window != 0 && window != visit && window != visits[depth])) return false;
        StringBuilder text = new StringBuilder(), line = new StringBuilder();
        for (int bit = 0; bit < values.length; bit++) {
            if ((on[probe] >> (bit + 1) & 1) != 0) show(values[bit], 0, text.append('\t'));
        }
        if (probe == anchor) {
            String name = new StringBuilder().append(depth).append(text).toString();
            keys.putIfAbsent(name, keys.size() + 1);
            visitKeys[depth] = keys.get(name);
        } else if (++counted[probe] == quota) on[probe] = 0;
        if (distinct != 0 && !written.add(new StringBuilder().append(probe).append(' ').append(key).append(text).toString())) return false;
        for (int number : new int[] {probe, pass, visit, key}) line.append(number).append(' ');
        write(line.append(visitKeys[depth]).append(text));
        isLogged[probe] = true;
        lines++;
        return false;
    }

    private static void show(Object value, int nesting, StringBuilder text) {
        if (value instanceof Number) text.append(((Number) value).longValue());
        else if (value instanceof Character) text.append((int) (Character) value);
        else if (value instanceof Boolean) text.append(value);
        else if (value instanceof Enum) text.append(((Enum<?>) value).ordinal());
        else if (value == null || nesting == MOST_NESTING) text.append("null");
        else if (value instanceof CharSequence) show(value.toString().toCharArray(), nesting, text);
        else if (value instanceof List) show(((List<?>) value).toArray(), nesting, text);
        else if (value.getClass().isArray()) showItems(value, nesting, text);
        else if (value instanceof Collection || value instanceof Map) text.append("null");
        else showFields(value, nesting, text);
    }

    private static long weight(Object value) {
        boolean hasItems = value != null && value.getClass().isArray() && Array.getLength(value) > 0;
        return hasItems ? Array.getLength(value) * weight(Array.get(value, 0)) : 1;
    }

    private static void showItems(Object items, int nesting, StringBuilder text) {
        if (weight(items) > MOST_VALUES) {
            show(Array.get(items, 0), nesting + 1, text.append("{\"#size\":").append(Array.getLength(items)).append(",\"#first\":"));
            text.append('}');
            return;
        }
        text.append('[');
        for (int at = 0; at < Array.getLength(items); at++) show(Array.get(items, at), nesting + 1, at > 0 ? text.append(',') : text);
        text.append(']');
    }

    /** Of a class of the library, only the public ones. */
    private static void showFields(Object value, int nesting, StringBuilder text) {
        Class<?> kind = value.getClass();
        int start = text.append('{').length();
        for (Field field : kind.getClassLoader() == Probe.class.getClassLoader() ? kind.getDeclaredFields() : kind.getFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            text.append(text.length() > start ? ",\"" : "\"").append(field.getName()).append("\":");
            try {
                field.setAccessible(true);
                show(field.get(value), nesting + 1, text);
            } catch (IllegalAccessException | RuntimeException error) {
                text.append("null");
            }
        }
        text.append('}');
    }

    private static void write(StringBuilder line) {
        try {
            log.write(line.append('\n').toString().getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
