/** The light parts of the full page that follow its first frame. They are fetched together, as one chunk. */
export { Shortcuts } from '../actions/Shortcuts';
export { PinButton } from '../compare/PinButton';
export { Drawer } from '../drawer/Drawer';
export { HeaderTools } from '../header/HeaderTools';
export { ScenarioMenu } from '../header/ScenarioMenu';
export { Inspector } from '../inspector/Inspector';
export { FutureSwitch } from '../timeline/FutureSwitch';
export { Timeline } from '../timeline/Timeline';
export { Toolbar } from '../toolbar/Toolbar';
export { Notices } from './Notices';
