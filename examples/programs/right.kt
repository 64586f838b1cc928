// A right solution of problem 13460: breadth-first search, one set of states for each tilt.
import kotlin.system.exitProcess

data class State(val red: Int, val blue: Int)

fun main() {
    val (height, width) = readLine()!!.split(" ").map { it.toInt() }
    val cells = List(height) { readLine()!! }.joinToString("")
    fun roll(from: Int, step: Int): Int {
        var cell = from
        while (cells[cell] != 'O' && cells[cell + step] != '#') cell += step
        return cell
    }

    var layer = listOf(State(cells.indexOf('R'), cells.indexOf('B')))
    val seen = layer.toMutableSet()
    for (tilts in 1..10) {
        val next = mutableListOf<State>()
        for (state in layer) {
            for (step in listOf(-1, 1, -width, width)) {
                var red = roll(state.red, step)
                var blue = roll(state.blue, step)
                if (cells[blue] == 'O') continue
                if (cells[red] == 'O') {
                    println(tilts)
                    exitProcess(0)
                }
                if (red == blue) {
                    if ((state.red < state.blue) == (step > 0)) red -= step else blue -= step
                }
                if (seen.add(State(red, blue))) next.add(State(red, blue))
            }
        }
        layer = next
    }
    println(-1)
}
