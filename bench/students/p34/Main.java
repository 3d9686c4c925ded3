import java.util.*;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int w = in.nextInt();
        int h = in.nextInt();
        char[][] map = new char[h][];
        int[][] tick = new int[h][w];
        int[][] army = new int[h][w];
        Queue<int[]> open = new ArrayDeque<>();
        for (int r = 0; r < h; r++) {
            map[r] = in.next().toCharArray();
            for (int c = 0; c < w; c++) {
                if (map[r][c] != '.' && map[r][c] != '#') {
                    open.add(new int[] {r, c});
                    army[r][c] = open.size();
                }
            }
        }
        while (!open.isEmpty()) {
            int[] p = open.poll();
            int now = tick[p[0]][p[1]] + 1;
            for (int[] s : STEPS) {
                int r = p[0] + s[0];
                int c = p[1] + s[1];
                if (r < 0 || r >= h || c < 0 || c >= w) continue;
                if (map[r][c] == '.') {
                    map[r][c] = map[p[0]][p[1]];
                    army[r][c] = army[p[0]][p[1]];
                    tick[r][c] = now;
                    open.add(new int[] {r, c});
                } else if (tick[r][c] == now && army[r][c] != army[p[0]][p[1]]) {
                    map[r][c] = '+';
                    army[r][c] = -1;
                }
            }
        }
        for (char[] row : map) System.out.println(new String(row));
    }
}
