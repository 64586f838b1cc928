var data = require('fs').readFileSync('/dev/stdin').toString().split('\n');
var n = parseInt(data[0].split(' ')[0]);
var m = parseInt(data[0].split(' ')[1]);
var arr = [];
var sRy, sRx, sBy, sBx;

for (var i = 0; i < n; i++) {
    arr.push(data[i + 1].trim().split(''));
    for (var j = 0; j < m; j++) {
        if (arr[i][j] == 'R') {
            sRy = i;
            sRx = j;
        } else if (arr[i][j] == 'B') {
            sBy = i;
            sBx = j;
        }
    }
}

var wy = [-1, 0, 1, 0];
var wx = [0, 1, 0, 1];
var min = Infinity;

function dfs(ry, rx, by, bx, count) {
    if (count > 10 || count >= min) return;

    for (var k = 0; k < 4; k++) {
        var ry2 = ry, rx2 = rx, by2 = by, bx2 = bx;
        var redHole = false, blueHole = false;

        while (arr[ry2 + wy[k]][rx2 + wx[k]] != '#') {
            ry2 += wy[k];
            rx2 += wx[k];
            if (arr[ry2][rx2] == 'O') {
                redHole = true;
                break;
            }
        }
        while (arr[by2 + wy[k]][bx2 + wx[k]] != '#') {
            by2 += wy[k];
            bx2 += wx[k];
            if (arr[by2][bx2] == 'O') {
                blueHole = true;
                break;
            }
        }

        if (blueHole) continue;
        if (redHole) {
            min = Math.min(min, count);
            return;
        }
        if (ry2 == by2 && rx2 == bx2) {
            if (Math.abs(ry2 - ry + rx2 - rx) > Math.abs(by2 - by + bx2 - bx)) {
                ry2 -= wy[k];
                rx2 -= wx[k];
            } else {
                by2 -= wy[k];
                bx2 -= wx[k];
            }
        }
        dfs(ry2, rx2, by2, bx2, count + 1);
    }
}

dfs(sRy, sRx, sBy, sBx, 1);
console.log(min == Infinity ? -1 : min);
