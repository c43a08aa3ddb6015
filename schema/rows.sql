-- The rows storage: ordinary tables that any SQLite program reads.

CREATE TABLE positions (
    -- Every arrangement whose counts fit the order of play, reachable or not, except those where
    -- the side to move already has a winning row.
    ruleset    TEXT NOT NULL,
    position   TEXT NOT NULL,    -- such as '....L....:D'; join rulesets to each other on this
    board      TEXT NOT NULL,    -- the position before its first colon
    to_move    TEXT NOT NULL,    -- light or dark
    phase      TEXT NOT NULL,    -- over; else placing if the mover has men in hand; else sliding
    ending     TEXT,             -- row, men, full or blocked; NULL unless over
    light_men  INTEGER NOT NULL, -- on the board
    dark_men   INTEGER NOT NULL,
    light_hand INTEGER NOT NULL, -- still to be placed
    dark_hand  INTEGER NOT NULL,
    value      TEXT NOT NULL,    -- win, loss or draw, for the side to move, with perfect play
    winner     TEXT,             -- light or dark; NULL in a draw
    depth      INTEGER,          -- plies to the end, the winner hurrying and the loser delaying;
                                 -- 0 in a lost final position, NULL in any draw
    class      TEXT NOT NULL,    -- the smallest symmetric image, as a position of this ruleset
    class_size INTEGER NOT NULL, -- how many positions the class has
    reachable  INTEGER,          -- 1 if legal play from the start gets here, else 0
    PRIMARY KEY (ruleset, position)
) WITHOUT ROWID;

CREATE TABLE moves (
    -- Every legal move of every position. The best move is the one of rank 1.
    ruleset    TEXT NOT NULL,
    position   TEXT NOT NULL,    -- before the move
    move       TEXT NOT NULL,    -- b2, b1-c1, d2-d3xa1 or pass
    from_point TEXT,             -- the move's parts, NULL where it has none
    to_point   TEXT,
    taken      TEXT,
    next       TEXT NOT NULL,    -- the position after the move
    value      TEXT NOT NULL,    -- win, loss or draw, for the side that makes the move
    winner     TEXT,             -- light or dark; NULL in a draw
    depth      INTEGER,          -- plies to the end, this move counted; NULL in a draw
    best       INTEGER NOT NULL, -- 1 if value and depth equal the position's own
    replies    INTEGER NOT NULL, -- how many moves next has
    traps      INTEGER NOT NULL, -- how many of those worsen its value
    rank       INTEGER NOT NULL, -- from 1: quick wins, slow wins, draws (highest traps / replies
                                 -- first), slow losses, quick losses; ties by move
    PRIMARY KEY (ruleset, position, move)
) WITHOUT ROWID;

CREATE TABLE histogram (
    -- The positions table, counted. These columns mean what they do there.
    ruleset    TEXT NOT NULL,
    to_move    TEXT NOT NULL,
    phase      TEXT NOT NULL,
    light_men  INTEGER NOT NULL,
    dark_men   INTEGER NOT NULL,
    light_hand INTEGER NOT NULL,
    dark_hand  INTEGER NOT NULL,
    value      TEXT NOT NULL,
    depth      INTEGER,
    positions  INTEGER NOT NULL, -- how many positions have all of the above
    classes    INTEGER NOT NULL  -- and how many symmetry classes they make
);

CREATE VIEW classes AS
    -- One row for each set of positions that the board's symmetries turn into each other.
    SELECT ruleset, class, class_size, to_move, phase, light_men, dark_men, light_hand, dark_hand,
           value, winner, depth
    FROM positions
    WHERE position = class;
