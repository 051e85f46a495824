-- A queued turn's post stays in its author's draft until it is played. Put back those that were cleared.
INSERT INTO drafts
SELECT campaigns.id, json_extract(value, '$.queued.user'), key,
       json_object('say', json_extract(value, '$.queued.order.arguments.say'))
FROM campaigns, json_each(state, '$.characters')
WHERE json_extract(value, '$.queued.order.arguments.say') IS NOT NULL
ON CONFLICT (campaign, user, character) DO UPDATE SET draft = json_set(
    draft,
    '$.say', json_extract(excluded.draft, '$.say'),
    '$.earlier', json(CASE WHEN json_extract(draft, '$.say') != ''
                           THEN json_array(json_extract(draft, '$.say')) ELSE '[]' END)
);
