import ArticleIcon from '@mui/icons-material/ArticleOutlined';
import ActivityIcon from '@mui/icons-material/EventOutlined';
import PostIcon from '@mui/icons-material/ForumOutlined';
import CommunityIcon from '@mui/icons-material/GroupsOutlined';
import FaqIcon from '@mui/icons-material/HelpOutlineOutlined';
import type { ReactNode } from 'react';
import type { SearchKind } from '#domain/search/vocabulary.ts';

export const KIND_ICONS: Record<SearchKind, ReactNode> = {
  Activity: <ActivityIcon />,
  Community: <CommunityIcon />,
  Post: <PostIcon />,
  Article: <ArticleIcon />,
  FaqQuestion: <FaqIcon />,
};
