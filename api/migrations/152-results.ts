export const results = `
alter table assertions add activity_start_date date, add activity_end_date date;

create table result_sheets (
  activity_id text primary key references activities on delete cascade,
  version integer not null default 1,
  lowest double precision,
  highest double precision,
  names text[] not null,
  has_results boolean not null default false
);

create table results (
  enrollment_id text primary key references enrollments on delete cascade,
  applicant_id text not null references users,
  version integer not null default 1,
  is_passed boolean not null,
  mark text,
  credits double precision not null,
  released_at timestamptz(3),
  code text unique,
  particulars jsonb
);
create index on results (applicant_id);

create table result_corrections (
  code text primary key,
  enrollment_id text not null references results on delete cascade,
  applicant_id text not null references users,
  is_passed boolean not null,
  mark text,
  credits double precision not null,
  recognised_credits double precision,
  reason text not null,
  corrected_at timestamptz(3) not null,
  version integer not null
);
create index on result_corrections (enrollment_id);
create index on result_corrections (applicant_id);

create table recognitions (
  enrollment_id text primary key references results on delete cascade,
  applicant_id text not null references users,
  credits double precision not null,
  reason text,
  decided_at timestamptz(3) not null
);
create index on recognitions (applicant_id);
`;
