-- Running a circle. A circle without a charter has no organiser, and is open to all.

-- `body` is a `Charter` as JSON.
CREATE TABLE charters (circle TEXT NOT NULL PRIMARY KEY, body TEXT NOT NULL);

-- `body` is an `Act` as JSON.
CREATE TABLE acts (n INTEGER PRIMARY KEY, circle TEXT NOT NULL, body TEXT NOT NULL);
CREATE INDEX acts_by_circle ON acts (circle);

-- `body` is a `Book` as JSON. It follows from the charter and the tables, and may be deleted.
CREATE TABLE books (circle TEXT NOT NULL PRIMARY KEY, body TEXT NOT NULL);

CREATE TABLE circle_sets (
  id TEXT NOT NULL PRIMARY KEY,
  circle TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  body TEXT NOT NULL
);
CREATE INDEX circle_sets_by_circle ON circle_sets (circle);

-- `body` is a `Contest` as JSON, and `set_body` the set that it is played with.
CREATE TABLE contests (
  id TEXT NOT NULL PRIMARY KEY,
  circle TEXT NOT NULL,
  status TEXT NOT NULL,
  body TEXT NOT NULL,
  set_body TEXT NOT NULL
);
CREATE INDEX contests_by_circle ON contests (circle);
CREATE INDEX running_contests ON contests (status) WHERE status = 'running';

-- Games that were deleted on purpose, so that no backup is kept for their sake.
CREATE TABLE forgotten (id TEXT NOT NULL PRIMARY KEY);

-- The digest of the speaker's player key, by which they can erase the line.
ALTER TABLE chat ADD COLUMN player TEXT;
CREATE INDEX chat_by_player ON chat (player) WHERE player IS NOT NULL;
