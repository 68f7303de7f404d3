import ContestIcon from '@mui/icons-material/EmojiEventsOutlined';
import SocialIcon from '@mui/icons-material/GroupsOutlined';
import WorkshopIcon from '@mui/icons-material/HandymanOutlined';
import FieldIcon from '@mui/icons-material/LandscapeOutlined';
import OnlineIcon from '@mui/icons-material/LaptopOutlined';
import TalkIcon from '@mui/icons-material/MicNoneOutlined';
import CourseIcon from '@mui/icons-material/SchoolOutlined';
import ResearchIcon from '@mui/icons-material/ScienceOutlined';
import WorkIcon from '@mui/icons-material/WorkOutlineOutlined';
import { Box, type SvgIcon, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import type { OfferType } from '#domain/activities/vocabulary.ts';
import { useLabels } from '#web/ui/options.ts';

type Family = [colour: string, Icon: typeof SvgIcon];

const STUDY: Family = ['#4a63e7', CourseIcon];
const WORK: Family = ['#64748b', WorkIcon];
const RESEARCH: Family = ['#8b5cf6', ResearchIcon];
const CONTEST: Family = ['#d99a00', ContestIcon];
const TALK: Family = ['#db4f86', TalkIcon];
const TOGETHER: Family = ['#0f9f94', SocialIcon];

// oxfmt-ignore
const FAMILIES: Record<OfferType, Family> = {
  Course: STUDY, ErasmusCourse: STUDY, FullStudyProgramme: STUDY,
  Internship: WORK, Job: WORK,
  Phd: RESEARCH, PhDFellowship: RESEARCH, PostDoc: RESEARCH, Thesis: RESEARCH,
  Contest: CONTEST, Challenge: CONTEST,
  Talk: TALK, Conference: TALK,
  Activity: TOGETHER, SocialEvent: TOGETHER,
  MOOC: ['#1592d1', OnlineIcon],
  Workshop: ['#e8702a', WorkshopIcon],
  SeasonalSchool: ['#3f9d4a', FieldIcon],
};

type Type = OfferType | null | undefined;

export const colourOf = (type: Type): string => FAMILIES[type ?? 'Activity'][0];
export const tintOf = (type: Type): string =>
  `color-mix(in srgb, ${colourOf(type)} 15%, var(--mui-palette-background-paper))`;

const LABEL = {
  position: 'absolute',
  left: 12,
  bottom: 12,
  px: 1,
  borderRadius: 0.6,
  bgcolor: 'background.paper',
  fontWeight: 650,
};
const EMBLEM = {
  position: 'absolute',
  right: 24,
  top: '50%',
  translate: '0 -50%',
  fontSize: 44,
  borderRadius: '50%',
  p: 1.5,
  boxSizing: 'content-box',
};

interface TypeArtProps {
  type: Type;
  imageUrl?: string;
  /** For the picture that opens a page, which is taller and must not wait to be scrolled to. */
  isLeading?: boolean;
}

/** An activity's picture, or else the colour and the sign of its kind, with that kind's name. */
export function TypeArt({ type, imageUrl, isLeading }: TypeArtProps): ReactNode {
  const { label } = useLabels();
  const [colour, Icon] = FAMILIES[type ?? 'Activity'];
  const size = isLeading && imageUrl ? { aspectRatio: '5 / 2' } : { height: 96 };
  return (
    <Box
      sx={{ position: 'relative', overflow: 'hidden', ...size }}
      style={{ background: tintOf(type) }}
    >
      {imageUrl ? (
        <Box
          component="img"
          src={imageUrl}
          alt=""
          loading={isLeading ? 'eager' : 'lazy'}
          sx={{ position: 'absolute', width: '100%', height: '100%', objectFit: 'cover' }}
        />
      ) : (
        <Icon
          sx={EMBLEM}
          style={{
            color: colour,
            background: `${colour}24`,
            boxShadow: `0 0 0 22px ${colour}16, 0 0 0 52px ${colour}0d`,
          }}
        />
      )}
      {type && (
        <Typography variant="body2" sx={LABEL}>
          {label('offerType', type)}
        </Typography>
      )}
    </Box>
  );
}
