-- What are the best replies to each opening?
--
-- The winner and the depth are those of the opening, which counts as the first ply. The replies
-- come in order of rank; in a draw, all that keep the draw are best.
--
-- :ruleset       the game; by default the file's first by name
SELECT o.ruleset, o.move AS opening, o.value, o.winner, o.depth,
       (SELECT group_concat(move, ' ')
        FROM (SELECT move FROM moves
              WHERE ruleset = o.ruleset AND position = o.next AND best
              ORDER BY rank)) AS best_replies,
       o.replies, o.traps AS bad_replies
FROM openings AS o
WHERE o.ruleset = coalesce(:ruleset, (SELECT min(ruleset) FROM rulesets))
ORDER BY o.rank;
