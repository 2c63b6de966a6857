export { type Download, DownloadError, Downloader, type DownloaderOptions } from "./downloader.ts";
