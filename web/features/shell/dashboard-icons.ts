import AccountBalanceIcon from '@mui/icons-material/AccountBalanceOutlined';
import AdminPanelSettingsIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import ArticleIcon from '@mui/icons-material/ArticleOutlined';
import CampaignIcon from '@mui/icons-material/CampaignOutlined';
import ContactSupportIcon from '@mui/icons-material/ContactSupportOutlined';
import DrawIcon from '@mui/icons-material/DrawOutlined';
import EventAvailableIcon from '@mui/icons-material/EventAvailableOutlined';
import EventIcon from '@mui/icons-material/EventOutlined';
import FactCheckIcon from '@mui/icons-material/FactCheckOutlined';
import FlagIcon from '@mui/icons-material/FlagOutlined';
import GradingIcon from '@mui/icons-material/GradingOutlined';
import GroupAddIcon from '@mui/icons-material/GroupAddOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import HelpOutlineIcon from '@mui/icons-material/HelpOutlineOutlined';
import HistoryIcon from '@mui/icons-material/HistoryOutlined';
import HowToRegIcon from '@mui/icons-material/HowToRegOutlined';
import InboxIcon from '@mui/icons-material/InboxOutlined';
import InsightsIcon from '@mui/icons-material/InsightsOutlined';
import KeyIcon from '@mui/icons-material/KeyOutlined';
import ReportedMailIcon from '@mui/icons-material/MarkEmailUnreadOutlined';
import NewReleasesIcon from '@mui/icons-material/NewReleasesOutlined';
import PeopleIcon from '@mui/icons-material/PeopleOutlined';
import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import SettingsIcon from '@mui/icons-material/SettingsOutlined';
import ShieldIcon from '@mui/icons-material/ShieldOutlined';
import SpaceDashboardIcon from '@mui/icons-material/SpaceDashboardOutlined';
import WorkspacePremiumIcon from '@mui/icons-material/WorkspacePremiumOutlined';
import type { PageIcons } from './navigation.ts';

export const DASHBOARD_ICONS: PageIcons = {
  dashboard: SpaceDashboardIcon,
  activitiesDashboard: EventIcon,
  applicants: HowToRegIcon,
  enquiries: ContactSupportIcon,
  ourStudents: SchoolIcon,
  reviews: GradingIcon,
  pendingActivities: EventAvailableIcon,
  annualReport: InsightsIcon,
  communitiesDashboard: GroupsIcon,
  communityUsers: GroupAddIcon,
  reports: FlagIcon,
  pendingCommunities: FactCheckIcon,
  pendingBadges: NewReleasesIcon,
  assertions: WorkspacePremiumIcon,
  issuer: DrawIcon,
  users: PeopleIcon,
  userRoles: AdminPanelSettingsIcon,
  reportedMessages: ReportedMailIcon,
  institutions: AccountBalanceIcon,
  articles: ArticleIcon,
  faq: HelpOutlineIcon,
  contactMessages: InboxIcon,
  sendNewsletter: CampaignIcon,
  settings: SettingsIcon,
  security: ShieldIcon,
  serviceKeys: KeyIcon,
  audit: HistoryIcon,
};
