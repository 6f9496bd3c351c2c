/** The styles of an ending, and of a challenge that is answered at once. */
import styles from './ending.css?inline';
import { adoptStyles } from '../../adopt-styles.ts';

adoptStyles(styles);
