export { ChronicleStrip } from './strip';
export { WarNews } from './war-news';
