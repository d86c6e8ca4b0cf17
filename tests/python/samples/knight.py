WIDTH = int(input())
HEIGHT = 4 if WIDTH > 4 else 3
DX = [1, 2, 2, 1, -1, -2, -2, -1]
DY = [-2, -1, 1, 2, 2, 1, -1, -2]
board = [[-1] * WIDTH for _ in range(HEIGHT)]
tours = 0

def jump(x, y, move):
    global tours
    if x < 0 or x >= WIDTH or y < 0 or y >= HEIGHT:
        return
    if board[y][x] != -1:
        return
    board[y][x] = move
    if move == WIDTH * HEIGHT - 1:
        tours += 1
    else:
        for i in range(8):
            jump(x + DX[i], y + DY[i], move + 1)
    board[y][x] = -1

jump(0, 0, 0)
print(tours)
