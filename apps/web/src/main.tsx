import { REPORT_DATA_ID, type ReportData } from '@visual-uat/results';
import { createRoot } from 'react-dom/client';
import { ArtifactUrls } from './picture.tsx';
import { RunView } from './run-view.tsx';
import './report.css';

const { result, urls }: ReportData = JSON.parse(document.getElementById(REPORT_DATA_ID)?.textContent ?? '');

document.title = `${result.currentBranch} · visual-uat`;
createRoot(document.getElementById('root') ?? document.body).render(
  <ArtifactUrls value={urls}>
    <RunView run={result} />
  </ArtifactUrls>,
);
