-- Where does only one move save the game?
--
-- The position is drawn, and every other move loses. One position stands for each symmetry class.
--
-- :depth = 2     the fewest plies that any wrong move may lose in; 4 leaves out plain blocks
-- :limit = 20    how many to list; -1 for all
-- :ruleset       the game; by default the file's first by name
WITH draws AS MATERIALIZED (
    SELECT ruleset, class
    FROM classes
    WHERE ruleset = coalesce(:ruleset, (SELECT min(ruleset) FROM rulesets)) AND value = 'draw'
    ORDER BY class LIMIT -1
)
SELECT p.ruleset, p.position, p.to_move, p.phase, m.move AS saving_move,
       (SELECT count(*) - 1 FROM moves
        WHERE ruleset = p.ruleset AND position = p.position) AS losing_moves
FROM draws AS d
CROSS JOIN positions AS p ON p.ruleset = d.ruleset AND p.position = d.class
CROSS JOIN moves AS m ON m.ruleset = d.ruleset AND m.position = d.class
WHERE p.reachable IS NOT 0 AND m.value = 'draw'
  AND (SELECT sum(value = 'draw') = 1 AND min(depth) >= CAST(coalesce(:depth, 2) AS INT)
       FROM moves WHERE ruleset = p.ruleset AND position = p.position)
LIMIT coalesce(:limit, 20);
