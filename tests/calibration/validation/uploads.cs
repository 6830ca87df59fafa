// Buffers of up to 700 KB that live for a while, among small requests.
using System;

class Upload
{
    public byte[] data;
    public Upload part;
}

class Program
{
    static long seed = 73;

    static int Random(int bound)
    {
        seed = (seed * 48271) % 2147483647;
        return (int)(seed % bound);
    }

    static Upload[] pending = new Upload[60];

    static void Main()
    {
        long total = 0;
        for (int i = 0; i < 5000; i++)
        {
            Upload upload = new Upload();
            upload.data = new byte[Random(10) == 0 ? 100000 + Random(600000) : 2000 + Random(60000)];
            for (int j = 0; j < 400; j++)
            {
                Upload part = new Upload();
                part.data = new byte[20 + Random(200)];
                if (j % 8 != 0)
                    part.part = upload.part;
                upload.part = part;
            }
            pending[Random(pending.Length)] = upload;
            total += upload.data.Length;
        }
        Console.WriteLine(total);
    }
}
