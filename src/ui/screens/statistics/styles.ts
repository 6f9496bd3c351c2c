/** The styles of Statistics, and of one mode's figures. */
import styles from './statistics.css?inline';
import { adoptStyles } from '../../adopt-styles.ts';

adoptStyles(styles);
