#include <iostream>
#include <queue>
#include <string>
#include <vector>

using namespace std;

class Node {
public:
	int redX, redY;
	int blueX, blueY;
	int depth;
};

int height, width;
vector<string> maze;
bool visit_[11][11][11][11];
int moveX[4] = { 0, 0, 1, -1 };
int moveY[4] = { 1, -1, 0, 0 };

int BFS(Node first) {
	queue<Node> que;
	que.push(first);
	visit_[first.redY][first.redX][first.blueY][first.blueX] = true;

	while (que.size() > 0) {
		Node now = que.front();
		que.pop();

		if (now.depth == 10) {
			return -1;
		}

		bool redFlag = false;
		for (int i = 0; i < 4; i++) {
			Node nxt = now;
			nxt.depth++;
			bool blueFlag = false;
			int redCnt = 0;
			int blueCnt = 0;

			while (maze[nxt.redY + moveY[i]][nxt.redX + moveX[i]] != '#') {
				nxt.redY += moveY[i];
				nxt.redX += moveX[i];
				redCnt++;
				if (maze[nxt.redY][nxt.redX] == 'O') {
					redFlag = true;
					break;
				}
			}

			while (maze[nxt.blueY + moveY[i]][nxt.blueX + moveX[i]] != '#') {
				nxt.blueY += moveY[i];
				nxt.blueX += moveX[i];
				blueCnt++;
				if (maze[nxt.blueY][nxt.blueX] == 'O') {
					blueFlag = true;
					break;
				}
			}

			if (blueFlag == true) {
				continue;
			}
			else if (redFlag == true) {
				return nxt.depth;
			}

			if (nxt.redX == nxt.blueX && nxt.redY == nxt.blueY) {
				if (redCnt > blueCnt) {
					nxt.redX -= moveX[i];
					nxt.redY -= moveY[i];
				}
				else {
					nxt.blueX -= moveX[i];
					nxt.blueY -= moveY[i];
				}
			}

			if (visit_[nxt.redY][nxt.redX][nxt.blueY][nxt.blueX] == false) {
				visit_[nxt.redY][nxt.redX][nxt.blueY][nxt.blueX] = true;
				que.push(nxt);
			}
		}
	}
	return -1;
}

int main() {
	cin >> height >> width;
	Node first;
	first.depth = 0;

	for (int y = 0; y < height; y++) {
		string str;
		cin >> str;
		maze.push_back(str);
		for (int x = 0; x < width; x++) {
			if (str[x] == 'R') {
				first.redX = x;
				first.redY = y;
			}
			else if (str[x] == 'B') {
				first.blueX = x;
				first.blueY = y;
			}
		}
	}

	cout << BFS(first) << "\n";
	return 0;
}
