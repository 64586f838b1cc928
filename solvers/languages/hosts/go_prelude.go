// Built with a Go solution, whose source is changed to call these functions.
package main

// Under their usual names, these would clash with a solution's own globals.
import (
	_fmt "fmt"
	_os "os"
	_filepath "path/filepath"
	_runtime "runtime"
	_strings "strings"
)

// tiltproofFile gives the board for a file that is read, and a place in the working folder for a written one.
func tiltproofFile(name string, writes bool) string {
	if _strings.HasPrefix(name, "/dev/") {
		return name
	}
	written := "output-" + _filepath.Base(name)
	if _, absent := _os.Stat(written); writes || absent == nil {
		return written
	}
	return "input.txt"
}

// tiltproofPanic is deferred by main. It names the cause and the solution's innermost line, and no more.
func tiltproofPanic(cause interface{}) {
	if cause == nil {
		return
	}
	_fmt.Fprintln(_os.Stderr, "panic:", cause)
	for depth := 2; ; depth++ {
		_, file, line, found := _runtime.Caller(depth)
		if !found {
			break
		}
		if _filepath.Base(file) == "Main.go" {
			_fmt.Fprintf(_os.Stderr, "    at line %d\n", line)
			break
		}
	}
	_os.Exit(2)
}
