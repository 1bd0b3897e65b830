-- Format 2. docs/saves.md describes it, and schema.py says how to add to it.

-- All that a list shows, so that no list decodes a state. Lists of values are JSON.
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner TEXT NOT NULL,                 -- '' is the machine's own user; '*' has the shared tables
    shared INTEGER NOT NULL DEFAULT 0,
    started INTEGER NOT NULL DEFAULT 1,  -- 0: a table in the lobby, with no state or steps yet
    revision INTEGER NOT NULL,           -- raised by every write, which names the one it read
    recency INTEGER NOT NULL,            -- orders an owner's games, whatever the clock does
    created_at REAL NOT NULL,            -- tells it from a game that had its id in a lost database
    played_at REAL NOT NULL,
    releases TEXT NOT NULL,              -- the releases that have played it, in order
    game TEXT NOT NULL,
    options TEXT NOT NULL,
    seats TEXT NOT NULL,
    seed TEXT NOT NULL,
    steps INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    round INTEGER NOT NULL,
    to_act INTEGER,
    scores TEXT NOT NULL,
    rival_score INTEGER,
    winners TEXT NOT NULL,
    verdict TEXT NOT NULL,
    last_line TEXT NOT NULL,
    person_moved INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    won INTEGER,                         -- by its first person; NULL if it is not in the records
    resigned INTEGER,
    practice INTEGER NOT NULL,
    guided INTEGER NOT NULL DEFAULT 0,   -- a practice game with a coach
    hints INTEGER NOT NULL,
    take_backs INTEGER NOT NULL
);
CREATE INDEX games_by_recency ON games (owner, recency);
CREATE INDEX games_unfinished ON games (owner, person_moved, recency) WHERE started AND NOT finished;
CREATE INDEX games_on_record ON games (owner, won) WHERE won IS NOT NULL;
CREATE INDEX games_shared ON games (finished, started) WHERE shared;

-- Whose seat is whose at a shared table. A seat that is handed to a bot keeps its player.
CREATE TABLE sitters (
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    opened INTEGER NOT NULL DEFAULT 0,   -- 1 for the table's creator
    draft TEXT,                          -- moves to play when the seat comes up
    abandons INTEGER NOT NULL DEFAULT 0, -- 1 while the player asks to abandon the table
    read_to INTEGER NOT NULL DEFAULT 0,  -- the last number in talk that the player has seen
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX sitters_by_player ON sitters (player);

-- Free seats that only one player may take.
CREATE TABLE kept_seats (
    game_id INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;

-- A table with no row, as in format 1, is private.
CREATE TABLE table_settings (
    game_id INTEGER PRIMARY KEY,
    private INTEGER NOT NULL DEFAULT 1,
    rematch INTEGER                      -- the id of the table that follows it
);

CREATE TABLE talk (
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,                  -- '' for a note of what the player did
    text TEXT NOT NULL,
    said_at REAL NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE lobby_talk (
    number INTEGER PRIMARY KEY,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    text TEXT NOT NULL,
    said_at REAL NOT NULL
);
CREATE TABLE lobby_readers (player TEXT PRIMARY KEY, read_to INTEGER NOT NULL);

-- The lessons that each player has finished, numbered from 1 in each game.
CREATE TABLE lessons (
    owner TEXT NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    PRIMARY KEY (owner, game, number)
) WITHOUT ROWID;

CREATE TABLE steps (
    game_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    step TEXT NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Each BLOB is JSON packed by zlib.
CREATE TABLE components (game_id INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE latest (game_id INTEGER PRIMARY KEY, data BLOB NOT NULL);
CREATE TABLE kept (
    game_id INTEGER NOT NULL,
    steps INTEGER NOT NULL,              -- how many led to this state
    data BLOB NOT NULL,
    PRIMARY KEY (game_id, steps)
);

-- Each player's first attempt at a day's deal. It outlasts its game, and is in the backup too.
CREATE TABLE daily_attempts (
    owner TEXT NOT NULL,
    day TEXT NOT NULL,                   -- YYYY-MM-DD
    attempt BLOB NOT NULL,               -- plain JSON
    checksum INTEGER NOT NULL,
    PRIMARY KEY (owner, day)
) WITHOUT ROWID;

-- The puzzles that were made of its owner's mistakes in a finished game.
CREATE TABLE own_puzzles (
    game_id INTEGER NOT NULL,
    puzzle TEXT NOT NULL,                -- '' only says that the game has been searched
    data BLOB NOT NULL,                  -- JSON packed by zlib
    PRIMARY KEY (game_id, puzzle)
);

-- Each player's latest attempt at a puzzle. It is in the backup too.
CREATE TABLE puzzle_attempts (
    owner TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    solved INTEGER NOT NULL,
    number INTEGER NOT NULL,             -- orders an owner's attempts
    tried_at REAL NOT NULL,
    PRIMARY KEY (owner, puzzle)
) WITHOUT ROWID;

-- Kept up by the triggers of checksums.py.
CREATE TABLE checksums (
    game_id INTEGER PRIMARY KEY,
    listing INTEGER NOT NULL DEFAULT 0,  -- of its row in games
    parts INTEGER NOT NULL DEFAULT 0     -- of its rows in all other tables
);

-- One row, which repeats PRAGMA user_version, so that damage does not pass for a newer format.
CREATE TABLE format (number INTEGER NOT NULL);
