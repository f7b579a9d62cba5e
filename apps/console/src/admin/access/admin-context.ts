import type { AdminApi } from '@annales/client';
import { createContext, use } from 'react';

export const AdminContext = createContext<AdminApi | undefined>(undefined);

export function useAdmin(): AdminApi {
  const admin = use(AdminContext);
  if (!admin) throw new Error('This screen belongs inside the admin console.');
  return admin;
}
