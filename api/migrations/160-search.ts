export const search = String.raw`
-- Letters and digits alone, so that PostgreSQL's parser sees no address, path or compound.
create function plain_words(text) returns text language sql immutable parallel safe
return trim(regexp_replace(lower(normalize($1) collate "und-x-icu"), '[^[:alnum:]]+', ' ', 'g')) collate "default";

-- The words as they are, for prefixes and phrases, and then their stems. Dropping accents first
-- breaks some Romanian stems and mends others, so both are kept.
create function word_forms(source text, weight "char") returns tsvector language plpgsql immutable parallel safe as $$
declare
  folded text := plain_words(fold(source));
begin
  return coalesce(setweight(
    to_tsvector('simple', folded) || to_tsvector('english', folded)
    || to_tsvector('romanian', folded) || to_tsvector('romanian', plain_words(source)), weight), '');
end $$;

-- What finds one word or phrase among those forms. Null for one without a letter or digit.
create function term_query(term text) returns tsquery language plpgsql immutable parallel safe
set client_min_messages = warning as $$
declare
  folded text := plain_words(fold(term));
  found tsquery := phraseto_tsquery('simple', folded);
begin
  if numnode(found) = 0 then return null; end if;
  if term collate "und-x-icu" !~ '[[:alnum:]]{3}$' then return found; end if;
  found := found::text || ':*';
  if folded like '% %' then return found; end if;
  return found || plainto_tsquery('english', folded)
    || plainto_tsquery('romanian', folded) || plainto_tsquery('romanian', plain_words(term));
end $$;

-- Triggers keep it. It is left out of backups, because each PostgreSQL version stems differently.
create table search_index (
  id text primary key,
  kind text not null,
  words tsvector not null,
  -- The short texts, in which a mistyped word is looked for.
  heading text not null
);

create procedure index_item(id text, kind text, title text, keywords text, summary text, body text)
language sql as $$
  insert into search_index values ($1, $2,
    word_forms($3, 'A') || word_forms($4, 'B') || word_forms($5, 'C')
      || word_forms(regexp_replace($6, '\]\([^)\s]*\)', ' ', 'g'), 'D'),
    plain_words(fold(concat_ws(' ', $3, $4, $5))))
  on conflict (id) do update set words = excluded.words, heading = excluded.heading
$$;

create function both_languages(jsonb) returns text language sql immutable parallel safe
return ($1 ->> 'en') || ' ' || ($1 ->> 'ro');

create procedure index_activity(item activities) language plpgsql as $$
declare
  provider text := (select name || ' ' || city from institutions where id = item.provider_id);
begin
  call index_item(item.id, 'Activity', item.title, lines(item.keywords),
    concat_ws(' ', item.location, provider, regexp_replace(item.offer_type, '([a-z]{2})([A-Z])', '\1 \2', 'g'),
      item.short_description),
    concat_ws(' ', item.description, item.learning_outcomes));
end $$;

create function keep_search_index() returns trigger language plpgsql as $$
declare
  provided activities;
begin
  case
    when tg_op = 'DELETE' then delete from search_index where id = old.id;
    when tg_table_name = 'activities' then call index_activity(new);
    when tg_table_name = 'communities' then
      call index_item(new.id, 'Community', new.name, null, new.short_description, new.description);
    when tg_table_name = 'messages' then
      if new.deleted_at is null then call index_item(new.id, 'Post', new.title, null, null, new.search_text);
      else delete from search_index where id = new.id;
      end if;
    when tg_table_name = 'articles' then
      call index_item(new.id, 'Article', both_languages(new.title), null, both_languages(new.summary), both_languages(new.body));
    when tg_table_name = 'faq_questions' then
      call index_item(new.id, 'FaqQuestion', both_languages(new.question), null, null, both_languages(new.answer));
    when tg_table_name = 'institutions' then
      for provided in select * from activities where provider_id = new.id and status = 'Approved' loop
        call index_activity(provided);
      end loop;
  end case;
  return null;
end $$;

-- Drafts are imported by thousands, and the public never searches them.
create trigger search_index after insert
  or update of status, title, keywords, location, offer_type, short_description, description, learning_outcomes
  on activities for each row when (new.status = 'Approved') execute function keep_search_index();
create trigger search_index after insert or update of name, short_description, description or delete
  on communities for each row execute function keep_search_index();
create trigger search_index after insert or update of title, search_text, deleted_at
  on messages for each row when (new.id = new.post_id) execute function keep_search_index();
create trigger search_index after insert or update of title, summary, body or delete
  on articles for each row execute function keep_search_index();
create trigger search_index after insert or update of question, answer or delete
  on faq_questions for each row execute function keep_search_index();
-- A restore brings an institution after its activities.
create trigger search_index after insert on institutions for each row execute function keep_search_index();
create trigger search_index_renamed after update on institutions for each row
  when ((old.name, old.city) <> (new.name, new.city)) execute function keep_search_index();

update activities set title = title where status = 'Approved';
update communities set name = name;
update messages set title = title where id = post_id and deleted_at is null;
update articles set title = title;
update faq_questions set question = question;

create index on search_index using gin (words);
create index on search_index using gin (heading gin_trgm_ops);
create index on search_index (kind) where kind not in ('Activity', 'Post');
`;
