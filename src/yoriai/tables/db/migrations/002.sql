-- The shelf. These have no foreign keys, since a salvage takes any such for a game's table.

-- A set with its history. `owner` is the digest of a player key, and `share` the id of its link.
CREATE TABLE designs (
  id TEXT NOT NULL PRIMARY KEY,
  owner TEXT NOT NULL,
  game TEXT NOT NULL,
  name TEXT NOT NULL,
  share TEXT UNIQUE,
  last_number INTEGER NOT NULL,
  updated REAL NOT NULL
);
CREATE INDEX designs_by_owner ON designs (owner);

-- `body` is the set as JSON, and `source` the file that it came from, for its comments.
CREATE TABLE versions (
  design TEXT NOT NULL,
  number INTEGER NOT NULL,
  parent INTEGER,
  note TEXT NOT NULL,
  created REAL NOT NULL,
  body TEXT NOT NULL,
  source TEXT NOT NULL,
  PRIMARY KEY (design, number)
);

-- `entry` is a `Report` as JSON, `run` the finished run, and `files` a zip archive.
CREATE TABLE reports (
  id TEXT NOT NULL PRIMARY KEY,
  design TEXT NOT NULL,
  version INTEGER NOT NULL,
  created REAL NOT NULL,
  entry TEXT NOT NULL,
  run TEXT NOT NULL,
  files BLOB NOT NULL
);
CREATE INDEX reports_by_design ON reports (design);

CREATE TABLE pictures (
  id TEXT NOT NULL,
  owner TEXT NOT NULL,
  created REAL NOT NULL,
  content BLOB NOT NULL,
  PRIMARY KEY (id, owner)
);
CREATE INDEX pictures_by_owner ON pictures (owner, created);

-- The version that a table plays, as `design/number`.
ALTER TABLE tables ADD COLUMN shelved TEXT;
CREATE INDEX tables_by_version ON tables (shelved, finished) WHERE shelved IS NOT NULL;
