package tiltproof;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;

/** The probe in a copy of a Java program. recorder.py gives the orders that it reads and the lines it writes. */
public final class Probe {
    private static final int SITES = TILTPROOF_SITES, MOST_VALUES = 450, MOST_NESTING = 4;
    private static final boolean[] inside = new boolean[SITES], outside = new boolean[SITES];
    private static final String[] masks = new String[SITES];
    private static final int[] hits = new int[SITES];
    private static final TreeSet<Integer> windows = new TreeSet<>();
    private static final Map<String, Integer> keys = new HashMap<>();
    private static final Set<String> written = new HashSet<>();
    private static final Map<Class<?>, Field[]> fields = new HashMap<>();
    private static Visit[] visits = {new Visit(), new Visit()};
    private static int depth = 1, budget, linesLeft, quota, anchor, reset, valuesLeft;
    private static OutputStream output;
    public static boolean[] on;

    private static final class Visit {
        int number, key, level;
        boolean isWindow, isBelowWindow;
    }

    static {
        try {
            List<String> lines = Files.readAllLines(Paths.get("../variant"));
            String[] numbers = lines.get(0).split(" "), chosen = lines.get(1).split(" ");
            budget = Integer.parseInt(numbers[0]);
            linesLeft = Integer.parseInt(numbers[1]);
            quota = Integer.parseInt(numbers[2]);
            anchor = Integer.parseInt(numbers[3]);
            reset = Integer.parseInt(numbers[4]);
            for (int at = 1; at < chosen.length; at++) windows.add(Integer.parseInt(chosen[at]));
            for (String line : lines.subList(2, lines.size())) {
                String[] words = line.split(" ");
                masks[Integer.parseInt(words[0])] = words[1].substring(1);
            }
            for (int site = 0; site < SITES; site++) {
                inside[site] = masks[site] != null;
                outside[site] = site == anchor || site == reset;
            }
            output = Files.newOutputStream(Paths.get("../trace")); // which Windows can delete while it is open
            switchOn();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }

    public static void enter() {
        if (++depth == visits.length) visits = Arrays.copyOf(visits, 2 * depth);
        visits[depth] = visits[depth - 1];
    }

    public static void leave() {
        depth--;
        switchOn();
    }

    public static Object newest(Object queue) {
        if (queue instanceof Deque) return ((Deque<?>) queue).peekLast();
        List<?> list = queue instanceof List ? (List<?>) queue : Collections.emptyList();
        return list.isEmpty() ? null : list.get(list.size() - 1);
    }

    public static boolean at(int site, boolean truth, Object[] values) {
        if ((site == anchor || anchor < 0) && --budget < 0) stop();
        hits[site]++;
        if (site == reset) visits[depth] = visits[depth - 1];
        if (!windows.isEmpty()) inDetail(site, truth, values);
        else if (hits[site] <= quota) inOutline(site, truth, values);
        switchOn();
        return truth;
    }

    private static void switchOn() {
        on = windows.isEmpty() || visits[depth].isWindow ? inside : outside;
    }

    private static void inDetail(int site, boolean truth, Object[] values) {
        Visit parent = visits[depth];
        if (site == anchor) {
            if (hits[site] > windows.last() && !parent.isBelowWindow) stop();
            Visit visit = visits[depth] = new Visit();
            visit.number = hits[site];
            visit.isWindow = windows.contains(visit.number);
            visit.isBelowWindow = visit.isWindow || parent.isBelowWindow;
        }
        if (visits[depth].isWindow || parent.isWindow) write(site, truth, parent, shown(site, values));
    }

    private static void inOutline(int site, boolean truth, Object[] values) {
        Visit parent = visits[depth];
        String text = shown(site, values);
        if (site == anchor) {
            Visit visit = visits[depth] = new Visit();
            String name = text.concat(" ").concat(Integer.toString(parent.level));
            if (!keys.containsKey(name)) keys.put(name, keys.size() + 1);
            visit.number = hits[site];
            visit.key = keys.get(name);
            visit.level = parent.level + 1;
        }
        String line = new StringBuilder().append(site).append(' ').append(parent.key).append(text).toString();
        if (written.add(line)) write(site, truth, parent, text);
    }

    private static String shown(int site, Object[] values) {
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < values.length; at++) {
            if (masks[site] == null || masks[site].charAt(at) != '1') continue;
            int start = text.append('\t').length();
            valuesLeft = MOST_VALUES;
            show(values[at], 0, text);
            if (valuesLeft < 0) text.replace(start, text.length(), "null");
        }
        return text.toString();
    }

    private static void show(Object value, int nesting, StringBuilder text) {
        valuesLeft--;
        if (value instanceof Number) text.append(((Number) value).longValue());
        else if (value instanceof Character) text.append((int) (Character) value);
        else if (value instanceof Boolean) text.append(value);
        else if (value instanceof Enum) text.append(((Enum<?>) value).ordinal());
        else if (value == null || nesting == MOST_NESTING) text.append("null");
        else {
            Object items = itemsOf(value);
            text.append('[');
            for (int at = 0; at < Array.getLength(items) && valuesLeft >= 0; at++) {
                show(Array.get(items, at), nesting + 1, at > 0 ? text.append(',') : text);
            }
            text.append(']');
        }
    }

    /** An array of its elements, or of its fields. Of the library's other classes nothing is shown. */
    private static Object itemsOf(Object value) {
        Class<?> kind = value.getClass();
        if (kind.isArray()) return value;
        if (value instanceof CharSequence) return value.toString().toCharArray();
        if (value instanceof List && ((List<?>) value).size() < MOST_VALUES) return ((List<?>) value).toArray();
        if (!fields.containsKey(kind)) {
            boolean isOwn = kind.getClassLoader() == Probe.class.getClassLoader();
            fields.put(kind, isOwn ? kind.getDeclaredFields() : kind.getFields());
        }
        List<Object> items = new ArrayList<>();
        for (Field field : fields.get(kind)) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            try {
                field.setAccessible(true);
                items.add(field.get(value));
            } catch (IllegalAccessException | RuntimeException error) {
                items.add(null);
            }
        }
        return items.toArray();
    }

    private static void write(int site, boolean truth, Visit parent, String text) {
        StringBuilder line = new StringBuilder().append(site);
        for (int number : new int[] {hits[site], depth, truth ? 1 : 0, visits[depth].key, parent.number, parent.key}) {
            line.append(' ').append(number);
        }
        put(line.append(text).append('\n').toString());
        if (--linesLeft == 0) stop();
    }

    private static void stop() {
        put("cut\n");
        System.exit(0);
    }

    private static void put(String text) {
        try {
            output.write(text.getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
