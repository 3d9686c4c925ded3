#include "events.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

#define CONTROL(letter) ((letter) - '@')

enum {
    DELETE = 0x7F,
    LONGEST_SEQUENCE = 32,
};

/* A mouse report has a button, a column and a row. See "Mouse Tracking" in xterm's ctlseqs. */
enum {
    MOUSE_LEFT = 0,
    MOUSE_RELEASED = 3,
    MOUSE_MODIFIERS = 4 | 8 | 16,
    MOUSE_LEFT_MOVED = 32,
    MOUSE_WHEEL_UP = 64,
    MOUSE_WHEEL_DOWN = 65,
};

struct translation {
    wint_t code;
    enum key key;
};

static const struct translation function_keys[] = {
    {KEY_UP, KEY_ARROW_UP},       {KEY_DOWN, KEY_ARROW_DOWN},    {KEY_LEFT, KEY_ARROW_LEFT},
    {KEY_RIGHT, KEY_ARROW_RIGHT}, {KEY_SR, KEY_SHIFT_UP},        {KEY_SF, KEY_SHIFT_DOWN},
    {KEY_SLEFT, KEY_SHIFT_LEFT},  {KEY_SRIGHT, KEY_SHIFT_RIGHT}, {KEY_PPAGE, KEY_PAGE_UP},
    {KEY_NPAGE, KEY_PAGE_DOWN},   {KEY_HOME, KEY_TO_START},      {KEY_END, KEY_TO_END},
    {KEY_ENTER, KEY_RETURN},      {KEY_BACKSPACE, KEY_ERASE},    {KEY_DC, KEY_ERASE},
};

static const struct translation control_keys[] = {
    {'\r', KEY_RETURN},         {'\n', KEY_RETURN},  {'\t', KEY_TAB},
    {'\b', KEY_ERASE},          {DELETE, KEY_ERASE}, {CONTROL('U'), KEY_ERASE_LINE},
    {CONTROL('['), KEY_ESCAPE},
};

/* Terminals with the same TERM send these in different ways, and terminfo often lacks some. */
static const struct {
    const char *sequence;
    int code;
} other_spellings[] = {
    {"\033[1~", KEY_HOME}, {"\033[H", KEY_HOME},      {"\033[4~", KEY_END},
    {"\033[F", KEY_END},   {"\033[A", KEY_UP},        {"\033[B", KEY_DOWN},
    {"\033[C", KEY_RIGHT}, {"\033[D", KEY_LEFT},      {"\033[1;2A", KEY_SR},
    {"\033[1;2B", KEY_SF}, {"\033[1;2C", KEY_SRIGHT}, {"\033[1;2D", KEY_SLEFT},
    {"\033[a", KEY_SR},    {"\033[b", KEY_SF},        {"\033[c", KEY_SRIGHT},
    {"\033[d", KEY_SLEFT},
};

void events_define_keys(void) {
    for (size_t i = 0; i < COUNT_OF(other_spellings); i++)
        define_key(other_spellings[i].sequence, other_spellings[i].code);
    /* Mouse reports are left to read_sequence. ncurses keeps only the last few of a burst, and
     * hands them out in an order that depends on its version. */
    define_key("\033[<", 0);
    define_key("\033[M", 0);
    define_key("\177", 0); /* Backspace, but in a mouse report this byte is a coordinate */
}

static enum key translate(const struct translation *table, size_t count, wint_t code) {
    for (size_t i = 0; i < count; i++)
        if (table[i].code == code)
            return table[i].key;
    return KEY_NONE;
}

static void add(struct events *events, struct event event) {
    events->items[events->count++] = event;
}

static void add_mouse(struct events *events, int button, struct point at) {
    button &= ~MOUSE_MODIFIERS;
    if (button == MOUSE_LEFT) {
        add(events, (struct event){.kind = EVENT_PRESS, .at = at});
        events->button_is_down = true;
    } else if (button == MOUSE_LEFT_MOVED && events->button_is_down) {
        add(events, (struct event){.kind = EVENT_DRAG, .at = at});
    } else if (button == MOUSE_RELEASED && events->button_is_down) {
        add(events, (struct event){.kind = EVENT_RELEASE, .at = at});
        events->button_is_down = false;
    } else if (button == MOUSE_WHEEL_UP || button == MOUSE_WHEEL_DOWN) {
        const bool up = button == MOUSE_WHEEL_UP;
        add(events, (struct event){.kind = up ? EVENT_WHEEL_UP : EVENT_WHEEL_DOWN, .at = at});
    }
}

/* The mouse of the Linux console is not reported as text, so it comes through ncurses. */
static void read_console_mouse(struct events *events) {
    MEVENT report;
    if (getmouse(&report) == OK)
        add_mouse(events, report.bstate & BUTTON1_PRESSED ? MOUSE_LEFT : MOUSE_RELEASED,
                  (struct point){report.x, report.y});
}

/* Skips one separator and reads a number, moving `*text` past both. */
static int next_number(char **text) {
    const int decimal = 10;
    return **text ? (int)(strtoul(*text + 1, text, decimal) & INT16_MAX) : 0;
}

/* What follows Escape and `[` or `O`: a mouse report, or a key that the terminal's description
 * lacks. Such a key is skipped, or its characters would be obeyed as keys of their own. */
static void read_sequence(struct events *events, bool is_bracketed) {
    char text[LONGEST_SEQUENCE] = "";
    size_t length = 0;
    int last = 0;
    timeout(get_escdelay());
    while ((last = getch()) != ERR && last < '@')
        if (length + 1 < sizeof text)
            text[length++] = (char)last;
    if (text[0] == '<' && (last == 'M' || last == 'm')) { /* <BUTTON;COLUMN;ROW, and m to let go */
        char *rest = text;
        const int button = next_number(&rest);
        const int column = next_number(&rest);
        const int row = next_number(&rest);
        if (last == 'M' || (button & ~MOUSE_MODIFIERS) == MOUSE_LEFT)
            add_mouse(events, last == 'M' ? button : MOUSE_RELEASED,
                      (struct point){column - 1, row - 1});
    } else if (is_bracketed && length == 0 && last == 'M') { /* the older form: a byte for each */
        const int button = getch() - ' ';
        const int column = getch() - ' ';
        const int row = getch() - ' ';
        add_mouse(events, button, (struct point){column - 1, row - 1});
    }
    nodelay(stdscr, true);
}

/* Returns whether the Escape that was just read began a sequence. */
static bool read_after_escape(struct events *events) {
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == OK && (code == '[' || code == 'O')) {
        read_sequence(events, code == '[');
        return true;
    }
    if (kind == OK)
        unget_wch((wchar_t)code);
    else if (kind == KEY_CODE_YES)
        ungetch((int)code);
    return false;
}

static enum key key_of_character(wint_t code) {
    const enum key key = translate(control_keys, COUNT_OF(control_keys), code);
    if (code == CONTROL('L'))
        clearok(curscr, true);
    return key == KEY_NONE && code >= ' ' && code < KEY_FIRST_NAMED ? (enum key)code : key;
}

void events_read(struct events *events) {
    while (events->count < EVENTS_CAPACITY) {
        wint_t code = 0;
        const int kind = get_wch(&code);
        if (kind == ERR)
            return;
        const enum key key = kind == KEY_CODE_YES
                                 ? translate(function_keys, COUNT_OF(function_keys), code)
                                 : key_of_character(code);
        if (kind == KEY_CODE_YES && code == KEY_MOUSE)
            read_console_mouse(events);
        else if (key != KEY_NONE && !(key == KEY_ESCAPE && read_after_escape(events)))
            add(events, (struct event){.kind = EVENT_KEY, .key = key});
    }
}

bool events_take(struct events *events, struct event *event) {
    if (events->count == 0)
        return false;
    *event = events->items[0];
    memmove(events->items, events->items + 1, --events->count * sizeof *event);
    return true;
}
