-- How many positions do the symmetry classes have?
--
-- A class is smaller than the number of symmetries when its positions are themselves symmetric.
--
-- :ruleset       the game; by default the file's first by name
SELECT ruleset, class_size, count(*) AS classes, sum(class_size) AS positions,
       min(class) AS example
FROM classes
WHERE ruleset = coalesce(:ruleset, (SELECT min(ruleset) FROM rulesets))
GROUP BY class_size
ORDER BY class_size;
