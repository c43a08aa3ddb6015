#include "render/board_picture.h"

#include "render/ink.h"

#include <string.h>

/* The characters from one file or rank to the next. */
enum { ACROSS = 4, DOWN = 2 };

typedef struct {
    int first_file, last_file, first_rank, last_rank;
    char cell[DOWN * MAX_RANK][ACROSS * 26];
} Canvas;

static int column_of(const Canvas *canvas, const Point *point) {
    return ACROSS * (point->file - canvas->first_file);
}

static int line_of(const Canvas *canvas, const Point *point) {
    return DOWN * (canvas->last_rank - point->rank);
}

static void measure(Canvas *canvas, const Game *game) {
    canvas->first_file = canvas->last_file = game->points[0].file;
    canvas->last_rank = game->points[0].rank;
    canvas->first_rank = game->points[game->point_count - 1].rank;
    for (int point = 1; point < game->point_count; point++) {
        int file = game->points[point].file;
        canvas->first_file = file < canvas->first_file ? file : canvas->first_file;
        canvas->last_file = file > canvas->last_file ? file : canvas->last_file;
    }
    memset(canvas->cell, ' ', sizeof canvas->cell);
}

static void stroke(char *cell, char mark) {
    bool diagonals = strchr("/\\X", *cell) && strchr("/\\", mark);
    *cell = (char)(*cell == ' ' || *cell == mark ? mark : diagonals ? 'X' : '+');
}

/* `from` comes before `to` in reading order. */
static void draw_edge(Canvas *canvas, const Point *from, const Point *to) {
    int column = column_of(canvas, from), across = column_of(canvas, to) - column;
    int line = line_of(canvas, from), down = line_of(canvas, to) - line;
    for (int step = 1; down == 0 && step < across; step++)
        stroke(&canvas->cell[line][column + step], '-');
    for (int step = 1; step < down; step++)
        stroke(&canvas->cell[line + step][column + across * step / down],
               (char)(across == 0  ? '|'
                      : across > 0 ? '\\'
                                   : '/'));
}

static void write_cells(FILE *out, const char *cells, int length, bool colour) {
    while (length > 0 && cells[length - 1] == ' ')
        length--;
    for (int i = 0; i < length; i++)
        if (cells[i] == 'L' || cells[i] == 'D')
            fprintf(out, "%s%c%s", ink(colour, cells[i] == 'L' ? INK_LIGHT : INK_DARK), cells[i],
                    ink(colour, INK_PLAIN));
        else
            fputc(cells[i], out);
    fputc('\n', out);
}

void draw_board(FILE *out, const Game *game, Position position, bool colour) {
    Canvas canvas;
    measure(&canvas, game);
    for (int from = 0; from < game->point_count; from++)
        EACH_POINT (to, game->neighbours[from] >> from << from)
            draw_edge(&canvas, &game->points[from], &game->points[to]);
    for (int point = 0; point < game->point_count; point++)
        canvas.cell[line_of(&canvas, &game->points[point])]
                   [column_of(&canvas, &game->points[point])] =
            ".LD"[(position.men[LIGHT] >> point & 1) | (position.men[DARK] >> point & 1) << 1];

    int margin = canvas.last_rank < 9 ? 1 : 2;
    for (int line = 0; line <= DOWN * (canvas.last_rank - canvas.first_rank); line++) {
        if (line % DOWN == 0)
            fprintf(out, "%*d  ", margin, canvas.last_rank + 1 - line / DOWN);
        else
            fprintf(out, "%*s  ", margin, "");
        write_cells(out, canvas.cell[line], ACROSS * (canvas.last_file - canvas.first_file) + 1,
                    colour);
    }
    for (int file = canvas.first_file; file <= canvas.last_file; file++)
        fprintf(out, "%*c", file == canvas.first_file ? margin + 3 : ACROSS, 'a' + file);
    fputc('\n', out);
}
