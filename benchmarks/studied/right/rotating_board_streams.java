// Only ever tilts left: the other directions come from turning the whole board, in a stream pipeline.
import java.util.*;
import java.util.stream.*;

public class Main {
    static List<String> turn(List<String> rows) {
        return IntStream.range(0, rows.get(0).length()).mapToObj(c -> {
            StringBuilder column = new StringBuilder();
            rows.forEach(row -> column.append(row.charAt(c)));
            return column.reverse().toString();
        }).collect(Collectors.toList());
    }

    static String pack(String row) {
        String packed = row.replace(".R", "R.").replace(".B", "B.").replace("OR", "O.").replace("OB", "O.");
        return packed.equals(row) ? row : pack(packed);
    }

    static List<String> tilt(List<String> rows, int side) {
        for (int quarter = 0; quarter < 4; quarter++) {
            if (quarter == side) rows = rows.stream().map(Main::pack).collect(Collectors.toList());
            rows = turn(rows);
        }
        return rows;
    }

    static boolean has(List<String> rows, String marble) {
        return rows.stream().anyMatch(row -> row.contains(marble));
    }

    public static void main(String[] args) {
        List<String> start = new Scanner(System.in).tokens().skip(2).collect(Collectors.toList());
        Set<List<String>> seen = new HashSet<>(), layer = Set.of(start);
        for (int tilts = 1; tilts <= 10; tilts++) {
            seen.addAll(layer);
            layer = layer.stream()
                    .flatMap(rows -> IntStream.range(0, 4).mapToObj(side -> tilt(rows, side)))
                    .filter(rows -> has(rows, "B") && !seen.contains(rows))
                    .collect(Collectors.toSet());
            if (layer.stream().anyMatch(rows -> !has(rows, "R"))) {
                System.out.println(tilts);
                return;
            }
        }
        System.out.println(-1);
    }
}
