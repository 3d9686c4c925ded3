#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct Node { int r, c, d; };

int main() {
    int w, h;
    cin >> w >> h;
    vector<string> a(h);
    for (auto &s : a) cin >> s;
    vector<string> ans = a;
    vector<vector<int>> best(h, vector<int>(w, 1000));
    const int dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};
    for (int i = 0; i < h; i++) {
        for (int j = 0; j < w; j++) {
            if (a[i][j] == '.' || a[i][j] == '#') continue;
            bool seen[32][32] = {};
            queue<Node> q;
            q.push({i, j, 0});
            while (!q.empty()) {
                Node n = q.front();
                q.pop();
                for (int k = 0; k < 4; k++) {
                    int r = n.r + dr[k], c = n.c + dc[k];
                    if (r < 0 || c < 0 || r >= h || c >= w) break;
                    if (a[r][c] != '.' || seen[r][c]) continue;
                    seen[r][c] = true;
                    q.push({r, c, n.d + 1});
                }
                if (n.d < best[n.r][n.c]) {
                    best[n.r][n.c] = n.d;
                    ans[n.r][n.c] = a[i][j];
                } else if (n.d == best[n.r][n.c]) {
                    ans[n.r][n.c] = '+';
                }
            }
        }
    }
    for (auto &s : ans) cout << s << "\n";
    return 2;
}
