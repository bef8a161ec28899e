-- A rule of the grammar as a regular expression over roles (see `sentence_roles`).
-- @function (shorthand)
select
    replace(replace(replace(replace(replace(replace(
        shorthand,
        '<noun>', 'NSZJEOQC'),
        '<verb>', 'VWBEIGK'),
        '<before>', '[da9"]*'),
        '<after>', '[m9"AFRT]*'),
        '<adverbs>', '[RTni]*'),
        '<stop>', 'VWBEhequw.')
