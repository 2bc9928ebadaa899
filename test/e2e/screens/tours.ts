import { course } from './course';
import { files, realBrokers } from './files';
import { drawerAndViews, inspectors, menusAndDialogs } from './lab';
import { realClients } from './real-clients';

/** Between them they show every screen, dialog, menu, tab of the drawer and kind of inspector. */
export const TOURS = {
  'the inspector': inspectors,
  'the drawer and the views': drawerAndViews,
  'menus and dialogs': menusAndDialogs,
  files,
  'real brokers': realBrokers,
  'real clients': realClients,
  'the course': course,
};
