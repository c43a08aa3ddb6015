-- Where does a side lose only because it has to move?
--
-- All men are placed, the side to move loses, and it would not lose if it were the other side's
-- turn. Where it would then win, the zugzwang is mutual. One position stands for each class.
--
-- :limit = 20    how many to list; -1 for all
-- :ruleset       the game; by default the file's first by name
WITH losses AS MATERIALIZED (
    SELECT ruleset, class
    FROM classes
    WHERE ruleset = coalesce(:ruleset, (SELECT min(ruleset) FROM rulesets))
      AND light_hand = 0 AND dark_hand = 0 AND phase = 'sliding' AND value = 'loss'
    ORDER BY class LIMIT -1
)
SELECT p.ruleset, p.position, p.to_move, p.depth AS loses_in_plies,
       iif(passed.value = 'loss', 'win', 'draw') AS if_it_could_pass
FROM losses AS l
CROSS JOIN positions AS p ON p.ruleset = l.ruleset AND p.position = l.class
CROSS JOIN positions AS passed
    ON passed.ruleset = p.ruleset
   AND passed.position = iif(p.to_move = 'light', replace(p.position, ':L', ':D'),
                                                  replace(p.position, ':D', ':L'))
WHERE p.reachable IS NOT 0 AND passed.value <> 'win'
LIMIT coalesce(:limit, 20);
