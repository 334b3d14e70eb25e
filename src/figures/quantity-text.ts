import { messages } from '../core/messages';

export const quantityText = messages('quantities', {
  temperature: { en: 'Temperature', ja: '気温' },
  humidity: { en: 'Humidity', ja: '湿度' },
  wind_speed: { en: 'Wind speed', ja: '風速' },
  wind_direction: { en: 'Wind direction', ja: '風向' },
  pressure: { en: 'Pressure', ja: '気圧' },
  heart_rate: { en: 'Heart rate', ja: '心拍数' },
  altitude: { en: 'Altitude', ja: '標高' },
  accuracy: { en: 'GPS accuracy', ja: '測位精度' },
  speed: { en: 'Speed', ja: '速度' },
});
