export interface Profile {
  name: string | null;
  listed: boolean;
  has_password: boolean;
}

export interface Device {
  id: string;
  label: string | null;
  current: boolean;
  signed_in: string;
  last_played: string;
}

export interface LinkOffer {
  code: string;
  seconds_left: number;
  url: string;
  qr: string[];
}
