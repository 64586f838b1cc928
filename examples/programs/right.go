// A right solution of problem 13460: breadth-first search, one layer of states for each tilt.
package main

import (
	"bufio"
	"fmt"
	"os"
	"strings"
)

type state struct{ red, blue int }

func solve(cells string, width int) int {
	roll := func(cell, step int) int {
		for cells[cell] != 'O' && cells[cell+step] != '#' {
			cell += step
		}
		return cell
	}
	seen := map[state]bool{}
	layer := []state{{strings.Index(cells, "R"), strings.Index(cells, "B")}}
	for tilts := 1; tilts <= 10; tilts++ {
		var next []state
		for _, from := range layer {
			for _, step := range []int{-1, 1, -width, width} {
				to := state{roll(from.red, step), roll(from.blue, step)}
				if cells[to.blue] == 'O' {
					continue
				}
				if cells[to.red] == 'O' {
					return tilts
				}
				if to.red == to.blue && (from.red < from.blue) == (step > 0) {
					to.red -= step
				} else if to.red == to.blue {
					to.blue -= step
				}
				if !seen[to] {
					seen[to] = true
					next = append(next, to)
				}
			}
		}
		layer = next
	}
	return -1
}

func main() {
	reader := bufio.NewReader(os.Stdin)
	var height, width int
	var cells, row string
	fmt.Fscan(reader, &height, &width)
	for ; height > 0; height-- {
		fmt.Fscan(reader, &row)
		cells += row
	}
	fmt.Println(solve(cells, width))
}
