export { DownloadError, Downloader, type DownloaderOptions } from "./downloader.ts";
