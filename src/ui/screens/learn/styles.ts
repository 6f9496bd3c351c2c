/** The styles of the list of lessons, and of a lesson. */
import { adoptStyles } from '../../adopt-styles.ts';
import styles from './learn.css?inline';

adoptStyles(styles);
