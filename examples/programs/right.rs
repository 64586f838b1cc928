// A right solution of problem 13460: breadth-first search, one layer of states for each tilt.
use std::collections::HashSet;
use std::io::Read;

fn solve(cells: &[u8], width: i32) -> i32 {
    let at = |cell: i32| cells[cell as usize];
    let find = |letter: u8| cells.iter().position(|&cell| cell == letter).unwrap() as i32;
    let roll = |mut cell: i32, step: i32| {
        while at(cell) != b'O' && at(cell + step) != b'#' {
            cell += step;
        }
        cell
    };
    let mut seen = HashSet::new();
    let mut layer = vec![(find(b'R'), find(b'B'))];
    for tilts in 1..=10 {
        let mut next = Vec::new();
        for (from_red, from_blue) in layer {
            for &step in &[-1, 1, -width, width] {
                let (mut red, mut blue) = (roll(from_red, step), roll(from_blue, step));
                if at(blue) == b'O' {
                    continue;
                }
                if at(red) == b'O' {
                    return tilts;
                }
                if red == blue && (from_red < from_blue) == (step > 0) {
                    red -= step;
                } else if red == blue {
                    blue -= step;
                }
                if seen.insert((red, blue)) {
                    next.push((red, blue));
                }
            }
        }
        layer = next;
    }
    -1
}

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    println!("{}", solve(words[2..].concat().as_bytes(), words[1].parse().unwrap()));
}
